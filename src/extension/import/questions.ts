import * as vscode from 'vscode';
import { UserError } from '../../core/errors';
import type { MappedField, Mapping, Preview, Question } from '../../exchange/clinical/mapping';
import { askFor, choose, type Choice } from '../ask';

const WANTED: Partial<Record<MappedField, string>> = {
  patient: "the patient's id",
  text: "the note's text",
  code: 'the code or the name',
  date: 'the date',
};
const KINDS: Choice<Mapping['kind']>[] = [
  { label: 'Notes', value: 'note' },
  { label: 'Diagnoses', value: 'diagnosis' },
  { label: 'Drug orders', value: 'drug' },
  { label: 'Measurements', description: 'laboratory results, vital signs', value: 'measurement' },
  { label: 'Procedures', value: 'procedure' },
  { label: 'Leave this table out', value: 'skip' },
];

/** Asks what the import could not tell for itself. */
export async function answer(question: Question): Promise<Mapping> {
  const { table } = question;
  const title = table ?? 'Two-digit years';
  switch (question.about) {
    case 'kind':
      return { table, kind: await askKind(title, question.preview) };
    case 'column':
      return { table, ...(await askColumn(title, question.field, question.preview)) };
    case 'order': {
      const order = await choose<Mapping['order']>(
        title,
        `How is ${question.example} in "${question.column}" to be read?`,
        [
          { label: 'Month first', description: '03/04/2019 is March 4', value: 'month-first' },
          { label: 'Day first', description: '03/04/2019 is 3 April', value: 'day-first' },
        ],
      );
      return { table, order };
    }
    case 'century': {
      const prompt = 'What is the earliest year that these dates can be in? With 1930, "64" is 1964 and "19" is 2019.';
      return { century: await askFor(title, prompt, '', readYear) };
    }
  }
}

function readYear(text: string): number {
  if (!/^\s*(1[89]|2\d)\d\d\s*$/.test(text)) throw new UserError('Give a year, such as 1930.');
  return Number(text);
}

/** Each column with its first values. A pick list, unlike a document, leaves nothing behind on disk. */
function columnsOf({ header, rows }: Preview): Choice<string>[] {
  return header.flatMap((name, column) => {
    const values = rows.map((row) => row[column].replace(/\s+/g, ' ').trim()).filter(Boolean);
    return name ? { label: name, description: values.join('  ·  '), value: name } : [];
  });
}

async function askKind(title: string, preview: Preview): Promise<Mapping['kind']> {
  const heading = { label: 'Its first rows', kind: vscode.QuickPickItemKind.Separator, value: undefined };
  const shown = columnsOf(preview).map((column) => ({ ...column, icon: 'table', value: undefined }));
  // Picking a line of the preview is no answer.
  return (await choose(title, 'What does this table hold?', [...KINDS, heading, ...shown])) ?? askKind(title, preview);
}

function askColumn(title: string, field: MappedField, preview: Preview): Promise<Mapping> {
  return choose<Mapping>(title, `Which column holds ${WANTED[field]}?`, [
    ...columnsOf(preview).map((column) => ({ ...column, value: { columns: { [field]: column.value } } })),
    { label: '', kind: vscode.QuickPickItemKind.Separator, value: {} },
    ...(field === 'date' ? [{ label: 'None: the rows are undated', value: { columns: { date: '' } } }] : []),
    { label: 'Leave this table out', value: { kind: 'skip' } },
  ]);
}
