import type { ModelComparison } from './history';
import type { MethodSummary, ModelSummary } from './training-report';

const FIGURES = { AUC: 'auc', PPV: 'ppv', Recall: 'recall', F1: 'f1' } as const;

export const FIGURES_NOTE =
  'Figures are by cross-validation within the training charts, at the cut-off where there is one. Evaluate for test figures.';

function figure(method: MethodSummary, key: (typeof FIGURES)[keyof typeof FIGURES]): string {
  return method[key]?.toFixed(3) ?? '–';
}

export function methodRows({ methods }: ModelSummary): string[][] {
  return [
    ['Method', ...Object.keys(FIGURES), 'Cut-off', 'Settings'],
    ...methods.map((method) => [
      method.title,
      ...Object.values(FIGURES).map((key) => figure(method, key)),
      method.settings === null ? '–' : `${method.cutOff ?? 'out of reach'}`,
      method.settings ?? '',
    ]),
  ];
}

export function comparisonRows({ before, after }: ModelComparison): string[][] {
  return [
    ['Method', ...Object.keys(FIGURES)],
    ...after.methods.map((method, i) => [
      method.title,
      ...Object.values(FIGURES).map((key) =>
        method[key] === null && before.methods[i][key] === null
          ? '–'
          : `${figure(before.methods[i], key)} → ${figure(method, key)}`,
      ),
    ]),
  ];
}
