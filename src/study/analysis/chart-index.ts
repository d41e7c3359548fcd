import type { ChartSummary } from '../../core/detect/analysis';

/** What a study knows of a chart without opening it. */
export interface ChartEntry {
  /** The path from the study folder, with forward slashes. */
  file: string;
  patient: string;
  /** Of the file's content. */
  hash: string;
  summary: ChartSummary;
  /** Its distinct ICD-10 codes, without dots, which say what ADE models it can take part in. */
  diagnoses: string[];
}

/** A file that could not be used, with a message that names it. */
export interface ChartProblem {
  file: string;
  message: string;
}

export interface ChartIndex {
  /** In the order of their patients' ids. */
  charts: ChartEntry[];
  problems: ChartProblem[];
}
