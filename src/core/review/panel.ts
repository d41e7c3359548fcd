import type { Phrase } from '../detect/analysis';
import type { Answers, Verdict } from '../labels/event';
import type { ReviewForm } from '../labels/form';
import type { Source } from '../timeline/timeline';
import type { Tone } from './chart';
import type { ChartPlot } from './plot';

/** What is in the review form. */
export interface FormValues {
  comment: string;
  answers: Answers;
}

export interface EvidenceRow {
  source: Source;
  tone: Tone;
  label: string;
  /** Its date, its kind of note, and how often it is repeated. */
  where: string;
  /** The words before, the words that matter, and the words after. */
  quote: [string, string, string];
}

export interface ScoreView {
  shown: string;
  cutOff: string;
  reached: boolean;
  terms: { label: string; found: string; points: string }[];
}

/** A model's output, from 0 to 1. */
export interface Likelihood {
  label: string;
  value: number;
  shown: string;
}

export interface AdeView extends Likelihood {
  coded: boolean;
  drivers: Phrase[];
}

/** What the methods make of the study's own question. */
export interface Assessment {
  /** The exposure rule is met. */
  suggestsCase: boolean;
  finding: Phrase[];
  rules: { label: string; met: boolean }[];
  score: ScoreView;
  models: Likelihood[];
  /** The models came from another study, so their outputs are scores and not probabilities. */
  external: boolean;
  /** Why there are no probabilities, or that they are out of date. */
  modelMessage: string;
}

/** Everything that a blind reviewer must not see. It is left out whole, never merely hidden. */
export interface Suggestions {
  /** Absent when the chart is reviewed for an ADE code. */
  study?: Assessment;
  ades: AdeView[];
}

export interface ColleagueAnswer {
  reviewer: string;
  verdict: string;
  details: string[];
  cited: Phrase[];
}

/** All that the review panel shows of one chart. */
export interface PanelChart {
  patient: string;
  /** What the verdict answers. */
  question: string;
  simulated: boolean;
  notices: string[];
  legend: { tone: Tone; label: string }[];
  suggestions?: Suggestions;
  plot?: ChartPlot;
  /** Absent when highlights are hidden. */
  evidence?: { rows: EvidenceRow[]; more: number };
  /** An adjudicator first gives her own answer, and then rules with the others' before her. */
  step: 'verdict' | 'first-answer' | 'ruling';
  colleagues: ColleagueAnswer[];
  verdict?: Verdict;
  form: ReviewForm;
  values: FormValues;
}
