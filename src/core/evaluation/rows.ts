import { PAPER_SCORE, scoreOf } from '../detect/score';
import { METHOD_TITLES } from '../learn/describe';
import {
  isRule,
  PAPER_SVMS,
  type ChartFacts,
  type FittedMethods,
  type LearnedMethod,
  type RuleMethod,
} from '../learn/methods';
import { capitalise } from '../words';
import type { MethodGroup } from './evaluation';
import { targetPercent } from './figures';
import { predictOnce } from './predictions';

/** A way of calling charts that has a row in the table. */
export interface Row {
  name: string;
  title: string;
  group: MethodGroup;
  /** It has seen the training labels, so only its calls on test charts mean anything. */
  learned: boolean;
  call(chart: ChartFacts): boolean;
}

const PAPER_RULES = ['temporal', 'explicit', 'either'] as const;
const PAPER_CUT_OFFS = [1, 3, 6];

/** The clopidogrel paper's Table 1, then our methods and the baseline. Without `fitted`, those that need no labels. */
function tableRows(fitted: FittedMethods | undefined): Row[] {
  const weights = fitted?.score ?? PAPER_SCORE;
  return [
    ...PAPER_RULES.map((name) => ruleRow(name, 'Published rules')),
    ...(fitted ? PAPER_SVMS.map((name) => learnedRow(fitted, name, 'Published SVMs')) : []),
    ...PAPER_CUT_OFFS.map((cutOff): Row => ({
      name: `score-${cutOff}`,
      title: `Score at ${cutOff}${fitted ? '' : ', equal weights'}`,
      group: 'Published score',
      learned: fitted !== undefined,
      call: ({ features }) => scoreOf(features, weights) >= cutOff,
    })),
    ...(fitted ? [scoreRow(fitted)] : []),
    ruleRow('exposure', 'Chartlight'),
    ...(fitted ? (['svm', 'forest'] as const).flatMap((name) => ourRows(fitted, name)) : []),
    { name: 'all-cases', title: 'Every chart a case', group: 'Baseline', learned: false, call: () => true },
  ];
}

/** The row of the method that cross-validation picked, at the cut-off at which it decides charts. */
export function defaultRow(fitted: FittedMethods): Row {
  const name = fitted.defaultMethod;
  if (isRule(name)) return ruleRow(name, name === 'exposure' ? 'Chartlight' : 'Published rules');
  if (name === 'score') return scoreRow(fitted);
  const group = name === 'svm' || name === 'forest' ? 'Chartlight' : 'Published SVMs';
  return fitted.methods[name].cutOff === null ? learnedRow(fitted, name, group) : targetRow(fitted, name, group);
}

/** The table, with a row for the default method even where that is a published SVM at a cut-off of ours. */
export function rowsOf(fitted: FittedMethods | undefined): Row[] {
  const rows = tableRows(fitted);
  const chosen = fitted && defaultRow(fitted);
  if (!chosen || rows.some(({ name }) => name === chosen.name)) return rows;
  return rows.toSpliced(rows.findLastIndex(({ group }) => group === chosen.group) + 1, 0, chosen);
}

function ruleRow(name: RuleMethod, group: MethodGroup): Row {
  return { name, title: capitalise(METHOD_TITLES[name]), group, learned: false, call: ({ rules }) => rules[name] };
}

function learnedRow(fitted: FittedMethods, name: LearnedMethod, group: MethodGroup): Row {
  const predict = predictOnce(fitted, name);
  const title = capitalise(METHOD_TITLES[name]);
  return { name, title, group, learned: true, call: ({ features }) => predict(features).isCase };
}

function targetRow(fitted: FittedMethods, name: LearnedMethod, group: MethodGroup): Row {
  const predict = predictOnce(fitted, name);
  const cutOff = fitted.methods[name].cutOff?.toFixed(3);
  return {
    name: `${name}-target`,
    title: `${capitalise(METHOD_TITLES[name])} at ${cutOff}, for\u00a0PPV\u00a0${targetPercent(fitted.targetPpv)}`,
    group,
    learned: true,
    call: ({ features }) => predict(features).meetsCutOff === true,
  };
}

function ourRows(fitted: FittedMethods, name: LearnedMethod): Row[] {
  const atEvenOdds = learnedRow(fitted, name, 'Chartlight');
  return fitted.methods[name].cutOff === null ? [atEvenOdds] : [atEvenOdds, targetRow(fitted, name, 'Chartlight')];
}

function scoreRow(fitted: FittedMethods): Row {
  const aim = fitted.methods.score.cutOff === null ? 'F1' : `PPV\u00a0${targetPercent(fitted.targetPpv)}`;
  const title = `Score at ${Number(fitted.score.cutOff.toFixed(3))}, for ${aim}`;
  return { ...learnedRow(fitted, 'score', 'Published score'), title };
}
