/** The single keys of a review. The manifest binds them in the chart, and the panel binds and lists them. */
export const KEYS = [
  { key: 'c', command: 'markCase', does: 'Case' },
  { key: 'n', command: 'markNonCase', does: 'Non-case' },
  { key: 'u', command: 'markUnsure', does: 'Unsure' },
  { key: 'z', command: 'undo', does: 'Undo your last verdict' },
  { key: 's', command: 'skip', does: 'Skip this chart' },
  { key: 't', command: 'typeComment', does: 'Type a comment (Esc returns)' },
  { key: 'j', command: 'nextEvidence', does: 'Next evidence' },
  { key: 'k', command: 'previousEvidence', does: 'Previous evidence' },
  { key: 'o', command: 'toggleNote', does: 'Open or close the whole note' },
  { key: 'w', command: 'toggleWholeChart', does: 'Whole chart, or evidence only' },
  { key: 'm', command: 'toggleMentions', does: 'Mentions that do not count' },
  { key: 'f', command: 'searchChart', does: 'Find words in the chart' },
  { key: ']', command: 'nextPage', does: 'Next page of a very long chart' },
  { key: '[', command: 'previousPage', does: 'Previous page' },
  { key: 'g', command: 'showGuideline', does: 'Guideline' },
  { key: 'h', command: 'showKeys', does: 'Keys and legend' },
] as const;
