export interface FormatInfo {
  title: string;
  description: string;
  /** Absent for a format that is a folder of files. */
  extension?: string;
  /** The format cannot do without the text of the notes. */
  holdsNotes?: boolean;
  /** It has a place for comments, which are left out unless they are asked for. */
  takesText?: boolean;
}

export const EXPORT_FORMATS = {
  csv: {
    title: 'Verdicts',
    description: 'A spreadsheet with a row for each reviewer and chart',
    extension: 'csv',
    takesText: true,
  },
  gold: { title: 'Gold standard', description: 'A spreadsheet of rulings and undisputed verdicts', extension: 'csv' },
  cohort: {
    title: 'Final cohort',
    description: 'A spreadsheet of every patient, decided by a person or a model',
    extension: 'csv',
  },
  audit: {
    title: 'Audit trail',
    description: 'A spreadsheet of every answer, change and undo',
    extension: 'csv',
    takesText: true,
  },
  redcap: { title: 'REDCap', description: 'Records and their data dictionary', takesText: true },
  sqlite: {
    title: 'SQLite',
    description: "One database of everybody's labels, with views",
    extension: 'sqlite',
    takesText: true,
  },
  jsonl: {
    title: 'JSON Lines',
    description: 'A line for each verdict, ruling and mark',
    extension: 'jsonl',
    takesText: true,
  },
  'label-studio': {
    title: 'Label Studio',
    description: 'A task for each labelled chart',
    extension: 'json',
    holdsNotes: true,
    takesText: true,
  },
  brat: { title: 'brat', description: 'A folder for each reviewer', holdsNotes: true, takesText: true },
} satisfies Record<string, FormatInfo>;

export type ExportFormat = keyof typeof EXPORT_FORMATS;
