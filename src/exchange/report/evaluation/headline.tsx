import type { VNode } from 'preact';
import type { Evaluation } from '../../../core/evaluation/evaluation';
import { percent, percentRange } from '../../../core/evaluation/figures';
import { total } from '../../../core/evaluation/wording';
import { count } from '../../../core/words';

const SHOWN = [
  ['ppv', 'PPV'],
  ['recall', 'Recall among flagged'],
  ['f1', 'F1'],
] as const;

/** The default method's figures, each beside what calling every chart a case would give. */
export function Headline({ methods, model, labels, cautions }: Evaluation): VNode | null {
  const [chosen, baseline] = [model?.defaultMethod, 'all-cases'].map((name) =>
    methods.find((row) => row.name === name),
  );
  if (!chosen || !baseline || labels.test.cases === 0) return null;
  return (
    <>
      <p class="lead">
        The default method on {count(total(labels.test), 'test chart')}: <b>{chosen.title}</b>.{' '}
        {cautions.length > 0 && 'See the cautions above the table of results.'}
      </p>
      <dl class="headline">
        {SHOWN.map(([name, title]) => {
          const interval = chosen.intervals[name];
          return (
            <div>
              <dt>{title}</dt>
              <dd>
                <b>
                  {percent(chosen[name])}
                  {interval && '%'}
                </b>{' '}
                {interval && `(${percentRange(interval)})`}
              </dd>
              <dd class="muted">Every chart a case: {percent(baseline[name])}%</dd>
            </div>
          );
        })}
      </dl>
    </>
  );
}
