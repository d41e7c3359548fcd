import type { EventKind } from '../../../core/timeline/timeline';
import { OpenQuestion, type MappedField } from '../mapping';
import { otherDateColumns } from './event-tables';
import type { Header } from './layout';
import type { FoundTable, PlannedTable } from './plan';

/** Fills in what a table of events must have, or asks for it. */
export function complete(planned: PlannedTable, all: PlannedTable[]): void {
  const { layout, header, preview, mapping } = planned;
  const { columns, holds, codes } = layout;
  const has = (field: keyof typeof columns): boolean => !!columns[field]?.length;
  const hasParent = all.some(
    ({ layout: other }) => (other.holds === 'stays' && has('stay')) || (other.holds === 'headings' && has('id')),
  );
  const { starts, ends } = otherDateColumns(header, preview);
  if (holds === 'drug' && !has('endDate') && ends.length === 1 && mapping.columns?.endDate === undefined) {
    columns.endDate = ends;
  }
  if (!has('patient') && !hasParent) throw columnQuestion(planned, 'patient');
  if (holds === 'note' && !has('text')) throw columnQuestion(planned, 'text');
  if (holds !== 'note' && holds !== 'mixed' && !codes.length && !has('name')) throw columnQuestion(planned, 'code');
  if (has('date') || mapping.columns?.date === '') return;
  if (starts.length === 1) columns.date = starts;
  else if (starts.length > 1 && !hasParent && !has('admitted')) throw columnQuestion(planned, 'date');
  else if (holds === 'drug' && !has('discharged')) columns.date = columns.admitted;
}

export function listed({ names }: Header): string {
  const shown = names.filter(Boolean).map((name) => `"${name.slice(0, 40)}"`);
  return shown.slice(0, 30).join(', ') + (shown.length > 30 ? ' and more' : '');
}

export function kindQuestion({ name, header, preview }: FoundTable): OpenQuestion {
  return new OpenQuestion(
    { about: 'kind', table: name, preview },
    `Cannot tell what ${name} holds from its columns, ${listed(header)}. Say so with --map kind=KIND (note, diagnosis, drug, measurement, procedure or skip), and name its columns with --map patient=COLUMN, --map date=COLUMN and --map text=COLUMN or --map code=COLUMN.`,
  );
}

function columnQuestion({ name, header, preview, layout }: PlannedTable, field: MappedField): OpenQuestion {
  const what = { patient: "the patient's id", text: "the note's text", code: 'the code or name' }[field as string];
  return new OpenQuestion(
    { about: 'column', table: name, preview, kind: layout.holds as EventKind, field },
    `Cannot tell which column of ${name} holds ${what ?? `the ${field}`}. Name it with --map ${field}=COLUMN, or leave the table out with --map "${name}:kind=skip". It has ${listed(header)}.`,
  );
}
