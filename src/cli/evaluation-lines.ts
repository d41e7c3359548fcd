import type { Evaluation, MethodResult } from '../core/evaluation/evaluation';
import { percentWithRange, points, pointsRange, pValue, UNDEFINED_FIGURE } from '../core/evaluation/figures';
import {
  describeChange,
  describeLeftOut,
  describeSample,
  describeSampleProgress,
  describeTestLabels,
  RECALL_IS_NOT_SENSITIVITY,
  RESULT_COLUMNS,
  sampleColumns,
  total,
} from '../core/evaluation/wording';
import type { SampleEstimate, SampleSummary } from '../core/labels/sample-estimates';
import { MEASURES } from '../core/stats/intervals';
import { table } from '../core/words';

const SIMULATED = 'Simulated charts: every figure is simulated.';

export function evaluationLines(evaluation: Evaluation): string[] {
  const { simulated, labels, methods, model, missing, cautions, samples } = evaluation;
  const results = [
    'Test set, per cent with 95% intervals:',
    ...table([RESULT_COLUMNS, ...methods.map((method) => resultCells(method, evaluation))]),
  ];
  const tested = total(labels.test) > 0;
  return paragraphs(
    [simulated && SIMULATED],
    tested ? results : [],
    [tested && describeTestLabels(labels), describeLeftOut(labels), tested && RECALL_IS_NOT_SENSITIVITY, ...cautions],
    [model?.choice, model?.comparison && describeChange(model.comparison), ...missing],
    ...samples.map(sampleLines),
  );
}

export function samplesLines(samples: SampleSummary[], simulated: boolean): string[] {
  if (samples.length === 0) return ['There is no validation sample yet. Start one with --draw, such as --draw 100.'];
  return paragraphs([simulated && SIMULATED], ...samples.map(sampleLines));
}

function resultCells(method: MethodResult, { best, model }: Evaluation): string[] {
  const difference = method.versusBest?.f1Difference;
  const versusBest = difference
    ? `${points(difference.value)} (${pointsRange(difference.interval)})`
    : UNDEFINED_FIGURE;
  return [
    method.name === model?.defaultMethod ? `${method.name} (default)` : method.name,
    ...MEASURES.map((name) => percentWithRange(method[name], method.intervals[name])),
    method.name === best ? 'highest' : versusBest,
    method.versusBest ? pValue(method.versusBest.p) : '',
  ];
}

function sampleLines(sample: SampleSummary): string[] {
  const cells = (estimate: SampleEstimate | null): (string | number)[] =>
    estimate ? [percentWithRange(estimate.value, estimate.interval), estimate.moreCharts] : [UNDEFINED_FIGURE, ''];
  const estimates = sample.methods.map(({ name, ppv, sensitivity }) => [name, ...cells(ppv), ...cells(sensitivity)]);
  return [
    `${describeSample(sample)}. ${describeSampleProgress(sample)}`,
    ...(estimates.length ? table([['Method, weighted', ...sampleColumns(sample)], ...estimates]) : []),
  ];
}

/** The lines that have text, with a blank line between groups. */
function paragraphs(...groups: (string | false | null | undefined)[][]): string[] {
  const written = groups.map((group) => group.filter((line): line is string => Boolean(line)));
  return written.flatMap((lines) => (lines.length ? ['', ...lines] : [])).slice(1);
}
