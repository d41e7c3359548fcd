import { capitalise } from '../../core/words';
import type { ModelComparison } from './history';
import type { MethodSummary, ModelSummary } from './training-report';

const HEADINGS = ['AUC', 'PPV', 'Recall', 'F1'];

export const FIGURES_NOTE =
  'Figures are by cross-validation within the training charts, at the cut-off where there is one. ' +
  'Evaluate for test figures.';

function figures({ auc, ppv, recall, f1 }: MethodSummary): string[] {
  return [auc, ppv, recall, f1].map((figure) => figure?.toFixed(3) ?? '–');
}

export function methodRows({ methods }: ModelSummary): string[][] {
  const cutOffOf = ({ settings, cutOff }: MethodSummary): string => (settings ? `${cutOff ?? 'out of reach'}` : '–');
  return [
    ['Method', ...HEADINGS, 'Cut-off'],
    ...methods.map((method) => [capitalise(method.title), ...figures(method), cutOffOf(method)]),
  ];
}

export function settingsRows({ methods }: ModelSummary): string[][] {
  return [
    ['Method', 'Settings'],
    ...methods.flatMap(({ title, settings }) => (settings ? [[capitalise(title), settings]] : [])),
  ];
}

export function comparisonRows({ before, after }: ModelComparison): string[][] {
  const rows = after.methods.map((method, row) => {
    const earlier = figures(before.methods[row]);
    const cells = figures(method).map((figure, i) => (figure === earlier[i] ? figure : `${earlier[i]}→${figure}`));
    return [capitalise(method.title), ...cells];
  });
  return [['Method', ...HEADINGS], ...rows];
}

export function shortId(id: string): string {
  return id.slice(0, 8);
}
