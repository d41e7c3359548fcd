import type { Span } from '../timeline/timeline';

export const CONCEPTS = ['event', 'drug', 'other-cause', 'other-drug'] as const;
export const CONTEXTS = ['negated', 'uncertain', 'historical', 'hypothetical', 'other-person', 'routine'] as const;
export const DRUG_STATUSES = ['taking', 'started', 'held', 'stopped', 'not-taking', 'planned'] as const;
export const SIGNATURE_PARTS = ['strength', 'dose', 'route', 'frequency', 'form', 'duration'] as const;

export type Concept = (typeof CONCEPTS)[number];
export type Context = (typeof CONTEXTS)[number];
export type DrugStatus = (typeof DRUG_STATUSES)[number];
export type EvidenceKind = 'co-mention' | 'causal' | 'other-cause';

/** The words that gave a mention a context or a status. */
export interface Cue extends Span {
  effect: Context | DrugStatus;
}

/** What is written with a drug, as it is written. */
export type Signature = Record<(typeof SIGNATURE_PARTS)[number], string | null>;

export interface Mention extends Span {
  concept: Concept;
  /** The definition's name for what was found, such as "GI bleed" or "aspirin". */
  name: string;
  /** For an event, the patient had it in the episode that the note describes; a drug is being taken or started. */
  counts: boolean;
  context: Context[];
  cues: Cue[];
  sentence: Span;
  /** Events: the body site, when the term or the words beside it give one. */
  site?: string;
  /** Events: which of the paper's two text sources found it. Either or both. */
  keyword?: boolean;
  namedConcept?: boolean;
  /** Drugs and other drugs. */
  status?: DrugStatus;
  signature?: Signature;
  /** Drugs: named only by a class, such as "DAPT", which the rest of the chart has to resolve. */
  byClass?: boolean;
}

/** A whole sentence. */
export interface Evidence extends Span {
  kind: EvidenceKind;
  /** For `other-cause`: the definition's name for the cause, when it is one of those listed. */
  cause?: string;
  /** The drug in it is named only by a class. */
  byClass?: boolean;
}

/** Both lists are in the order of the text. */
export interface Annotation {
  mentions: Mention[];
  evidence: Evidence[];
}

export interface Target extends Span {
  concept: Concept;
}

/** Reads notes for one definition. With `targets`, those spans replace the dictionary. */
export type NoteReader = (text: string, targets?: Target[]) => Annotation;

export function isDrug({ concept }: { concept: Concept }): boolean {
  return concept === 'drug' || concept === 'other-drug';
}
