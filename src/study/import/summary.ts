import { count } from '../../core/words';
import { REMARKS, type Rejection, type Remark } from '../../exchange/clinical/intake';
import type { Study } from '../study';
import type { Ledger } from './ledger';
import type { Tally } from './tally';

export interface ImportSummary extends Omit<Tally, 'imperfect'> {
  /** How many rows and resources were left out. All are listed in `report`. */
  rejected: number;
  firstRejections: Rejection[];
  report: string;
  skipped: { what: string; reason: string }[];
  /** How many records were imported with each kind of imperfection. */
  remarks: Partial<Record<Remark, number>>;
  warnings: string[];
  /** The names in the study's definition. */
  definition: { drug: string; event: string };
}

const SHOWN_SKIPPED = 8;

export function summaryOf(
  { definition }: Study,
  { imperfect, ...tally }: Tally,
  ledger: Ledger,
  report: string,
): ImportSummary {
  const { rejected, firstRejections } = ledger;
  return {
    ...tally,
    rejected,
    firstRejections,
    report,
    skipped: [...ledger.skipped].map(([what, reason]) => ({ what, reason })),
    remarks: Object.fromEntries(Object.entries({ ...ledger.remarks, ...imperfect }).filter(([, n]) => n)),
    warnings: ledger.warnings(),
    definition: { drug: definition.drug.name, event: definition.event.name },
  };
}

/** The summary as lines for people. */
export function describeImport(summary: ImportSummary): string[] {
  const { patients, events, dates, funnel, definition, remarks, warnings } = summary;
  const aligned = (rows: [number, string][]): string[] =>
    rows.map(([n, what]) => `${n.toLocaleString('en-US').padStart(12)}  ${what}`);
  const sections = [
    [
      `Imported ${count(patients, 'patient')}${dates ? `, with records from ${dates.from} to ${dates.to}` : ''}.`,
      ...aligned([
        [events.note, 'notes'],
        [events.diagnosis, 'diagnoses'],
        [events.drug, 'drug records'],
        [events.measurement, 'measurements'],
        [events.procedure, 'procedures'],
      ]),
    ],
    [
      'Cohort',
      ...aligned([
        [funnel.patients, 'patients in the export'],
        [funnel.exposed, `with a record or mention of ${definition.drug}`],
        [funnel.flagged, `flagged: a ${definition.event} code between the first and the last of those`],
      ]),
    ],
    [describeChanges(summary)],
    Object.entries(remarks).map(([remark, n]) => `${count(n, 'record')} ${REMARKS[remark as Remark]}.`),
    describeLeftOut(summary),
    warnings,
  ];
  return sections.filter((lines) => lines.length).flatMap((lines, i) => (i ? ['', ...lines] : lines));
}

export function describeChanges({ changes: { newCharts, changedCharts } }: ImportSummary): string {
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
