import { dayOf, spellDate } from '../../core/timeline/dates';
import { count, table } from '../../core/words';
import { REMARKS, type Remark } from '../../exchange/clinical/intake';
import type { ImportSummary } from './summary';

const SHOWN_SKIPPED = 8;

function headline({ patients, dates }: ImportSummary): string {
  return `Imported ${count(patients, 'patient')}${dates ? `, with records from ${spellDate(dayOf(dates.from))} to ${spellDate(dayOf(dates.to))}` : ''}.`;
}

/** The summary in a few sentences that name no file, for a dialog. */
export function briefly(summary: ImportSummary): string[] {
  const { events, funnel, drug, rejected, skipped, remarks, warnings } = summary;
  const kinds = [
    count(events.note, 'note'),
    count(events.diagnosis, 'diagnosis', 'diagnoses'),
    count(events.drug, 'drug record'),
    count(events.measurement, 'measurement'),
    count(events.procedure, 'procedure'),
  ];
  const toCheck = [
    rejected && `${count(rejected, 'row')} left out`,
    skipped.length && `${count(skipped.length, 'part')} of the export not read`,
    remarks.undated && `${count(remarks.undated, 'record')} undated`,
    remarks.centuryGap && `${count(remarks.centuryGap, 'record')} perhaps in the wrong century`,
    remarks.missingAttachment && `${count(remarks.missingAttachment, 'attachment')} unreadable`,
  ].filter(Boolean);
  return [
    headline(summary),
    `${kinds.filter((kind) => !kind.startsWith('0')).join(', ') || 'No records'}.`,
    `${count(funnel.patients, 'patient')} → ${funnel.exposed.toLocaleString('en-US')} with ${drug} → ${funnel.flagged.toLocaleString('en-US')} flagged for review.`,
    describeChanges(summary),
    toCheck.length ? `See the details: ${toCheck.join(', ')}.` : 'Every row was imported.',
    ...warnings,
  ];
}

/** The summary as lines for people. */
export function describeImport(summary: ImportSummary): string[] {
  const { events, funnel, drug, remarks, warnings } = summary;
  const aligned = (rows: Record<string, number>): string[] =>
    table(Object.entries(rows).map(([what, n]) => [`  ${what}`, n.toLocaleString('en-US').padStart(9)]));
  const sections = [
    [
      headline(summary),
      ...aligned({
        Notes: events.note,
        Diagnoses: events.diagnosis,
        'Drug records': events.drug,
        Measurements: events.measurement,
        Procedures: events.procedure,
      }),
    ],
    [
      'Cohort',
      ...aligned({ 'All patients': funnel.patients, [`With ${drug}`]: funnel.exposed, Flagged: funnel.flagged }),
    ],
    [describeChanges(summary)],
    Object.entries(remarks).map(([remark, n]) => `${count(n, 'record')} ${REMARKS[remark as Remark]}.`),
    describeLeftOut(summary),
    warnings,
  ];
  return sections.filter((lines) => lines.length).flatMap((lines, i) => (i ? ['', ...lines] : lines));
}

function describeChanges({ changes: { newCharts, changedCharts } }: ImportSummary): string {
  if (!newCharts && !changedCharts) return 'Nothing was new to the study.';
  const changed = `${count(changedCharts, 'chart')} gained records; any that were labelled are marked for another look.`;
  return [newCharts && `The study has ${count(newCharts, 'new chart')}.`, changedCharts && changed]
    .filter(Boolean)
    .join(' ');
}

function describeLeftOut({ rejected, firstRejections, skipped, report }: ImportSummary): string[] {
  const more = (n: number): string[] => (n > 0 ? [`  and ${count(n, 'other')}`] : []);
  // A table that could be read with a mapping matters more than a licence file.
  const byUse = skipped.toSorted((a, b) => Number(b.reason.includes('--map')) - Number(a.reason.includes('--map')));
  const rows = [
    `${count(rejected, 'row')} left out:`,
    ...firstRejections.map(({ file, line, reason }) => `  ${file}, line ${line}: ${reason}`),
    ...more(rejected - firstRejections.length),
  ];
  const files = [
    'Not read:',
    ...byUse.slice(0, SHOWN_SKIPPED).map(({ what, reason }) => `  ${what}: ${reason}`),
    ...more(skipped.length - SHOWN_SKIPPED),
  ];
  const lines = [...(rejected ? rows : []), ...(skipped.length ? files : [])];
  return lines.length ? [...lines, `All are listed in ${report}`] : ['Every row was imported.'];
}
