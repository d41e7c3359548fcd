export const DEMO_KINDS = ['review', 'temporal'] as const;
export const DEMO_DEFAULTS = { patients: 150, notes: 30, seed: 1 };

export interface DemoOptions {
  /** `review`: charts with notes, flagged for bleeding on clopidogrel. `temporal`: codes, orders and results only. */
  kind?: (typeof DEMO_KINDS)[number];
  patients?: number;
  /** The mean per chart. */
  notes?: number;
  seed?: number;
  /** Whether part of a review demo comes labelled and trained on. It does by default. */
  labels?: boolean;
}
