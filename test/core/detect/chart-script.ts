import { readFileSync } from 'node:fs';
import type { Timeline, TimelineEvent } from '../../../src/core/timeline/timeline';

/**
 * A chart written one event to a line, with a note running on over indented lines:
 *
 *     2019-01-02..2019-06-01 drug clopidogrel 75 mg
 *     2019-03-04 dx K92.2
 *     2019-03-04 [ED note] Melena x2 days.
 */
export function chart(script: string): Timeline {
  const lines = script.trim().split(/\n\s*(?=(?:\d{4}-\d\d-\d\d\S*|undated) (?:\[|drug |dx |procedure |lab ))/);
  const events = lines.map((line, i): TimelineEvent => {
    const [, dates, type, kind, rest] = /^(\S+) (?:\[(.*?)\]|(\w+)) ([^]*)$/.exec(line)!;
    const [date, endDate] = dates === 'undated' ? [] : dates.split('..');
    if (type !== undefined) return { kind: 'note', id: `n${i}`, date, type, text: rest.replace(/\n +/g, '\n') };
    if (kind === 'dx') return { kind: 'diagnosis', date, endDate, code: rest.trim() };
    return { kind: kind === 'lab' ? 'measurement' : (kind as 'drug' | 'procedure'), date, endDate, name: rest.trim() };
  });
  return { format: 1, patient: 'p', events };
}

/** Charts headed `== case ONSET: pattern` or `== non-case: pattern`. */
export function labelledCharts(file: string) {
  const [, ...scripts] = readFileSync(new URL(`fixtures/${file}`, import.meta.url), 'utf8').split(/^== /m);
  return scripts.map((script) => {
    const [, verdict, onset, pattern, body] = /^(\S+?)(?: (\S+))?: (.*)\n([^]*)$/.exec(script)!;
    return { isCase: verdict === 'case', onset, pattern, timeline: chart(body) };
  });
}
