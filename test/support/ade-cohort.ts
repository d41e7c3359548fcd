import { seededRandom } from '../../src/core/random';
import { isoDate } from '../../src/core/timeline/dates';
import type { Timeline, TimelineEvent } from '../../src/core/timeline/timeline';

const INDEX_DAY = 18_000;

export const daysBefore = (days: number) => isoDate(INDEX_DAY - days);
export const diagnosis = (code: string, days = 0): TimelineEvent => ({
  kind: 'diagnosis',
  code,
  date: daysBefore(days),
});
export const drug = (name: string, days: number): TimelineEvent => ({ kind: 'drug', name, date: daysBefore(days) });
export const chart = (patient: string, events: TimelineEvent[]): Timeline => ({ format: 1, patient, events });

/** One patient in three has `code`, and most of those had nitrate in the days before; the others had it long before. */
export function adeCohort(code: string, patients: number): Timeline[] {
  const random = seededRandom('cohort', code);
  const upTo = (most: number) => 1 + Math.floor(random() * most);
  return Array.from({ length: patients }, (_, i) => {
    const isPositive = i % 3 === 0;
    const isRecent = random() < (isPositive ? 0.9 : 0.05);
    return chart(`${code}-${i}`, [
      ...Array.from({ length: 4 }, () => drug(`filler ${upTo(8)}`, upTo(90))),
      drug('Nitrate', isRecent ? upTo(3) : 30 + upTo(60)),
      diagnosis(isPositive ? code : `${code.slice(0, 3)}.9`),
    ]);
  });
}

/** The files of a study that holds these charts. */
export function chartFiles(charts: Timeline[]): Record<string, Timeline> {
  return Object.fromEntries(charts.map((timeline) => [`charts/${timeline.patient}.timeline.json`, timeline]));
}
