import type { VNode } from 'preact';
import type { Evaluation } from '../../../core/evaluation/evaluation';
import { UNDEFINED_FIGURE } from '../../../core/evaluation/figures';
import { describeChange } from '../../../core/evaluation/wording';
import { count } from '../../../core/words';
import { Section, Table } from '../page';
import { PercentCell } from './cells';
import { Notices } from './results';

/** The model in use, and what is still missing. */
export function ModelSummary({ model, missing }: Evaluation): VNode {
  return (
    <>
      {model && (
        <p>
          Model {model.id} was fitted on {count(model.labels, 'training label')}. {model.choice}
        </p>
      )}
      <Notices lines={missing} />
    </>
  );
}

export function Comparison({ model }: Evaluation): VNode | null {
  const comparison = model?.comparison;
  if (!comparison) return null;
  const rows = Object.entries({ 'In use': comparison.current, Before: comparison.previous });
  const columns = ['Model', 'Labels', 'SVM AUC', 'Forest AUC', 'Test PPV', 'Test recall', 'Test F1'];
  return (
    <Section title="Did retraining help?">
      <p>{describeChange(comparison)}</p>
      <Table
        caption="AUC by cross-validation, then each model's default method in per cent, with 95% intervals"
        columns={columns}
      >
        <tbody>
          {rows.map(([role, { id, labels, crossValidatedAuc, testAuc, test }]) => (
            <tr>
              <th scope="row">
                {role}: model {id} <small>Default: {test.title}</small>
              </th>
              <td>{labels.toLocaleString('en-US')}</td>
              {(['svm', 'forest'] as const).map((name) => (
                <td>
                  {crossValidatedAuc[name].toFixed(3)}{' '}
                  <small>test {testAuc[name]?.toFixed(3) ?? UNDEFINED_FIGURE}</small>
                </td>
              ))}
              {(['ppv', 'recall', 'f1'] as const).map((name) => (
                <PercentCell value={test[name]} interval={test.intervals[name]} />
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
      <p class="muted">
        Choose between models by cross-validation. A model kept for its test figures makes those figures too good.
      </p>
    </Section>
  );
}
