import type { VNode } from 'preact';
import type { Evaluation, MethodResult } from '../../../core/evaluation/evaluation';
import { points, pointsRange, pValue, UNDEFINED_FIGURE } from '../../../core/evaluation/figures';
import {
  describeLeftOut,
  describeTestLabels,
  RECALL_IS_NOT_SENSITIVITY,
  RESULT_COLUMNS,
  total,
} from '../../../core/evaluation/wording';
import { groupBy } from '../../../core/groups';
import { MEASURES } from '../../../core/stats/intervals';
import { Section, Table } from '../page';
import { PercentCell } from './cells';

export function Results({ simulated, labels, methods, best, model, cautions }: Evaluation): VNode | null {
  if (total(labels.test) === 0) return null;
  return (
    <Section title={simulated ? 'Simulated results on the test set' : 'Results on the test set'}>
      <p>
        {describeTestLabels(labels)} {describeLeftOut(labels)}
      </p>
      <Notices lines={cautions} />
      <Table caption="Per cent, with 95% intervals" columns={RESULT_COLUMNS}>
        {[...groupBy(methods, ({ group }) => group)].map(([group, rows]) => (
          <tbody>
            <tr>
              <th scope="rowgroup" colSpan={RESULT_COLUMNS.length}>
                {group}
              </th>
            </tr>
            {rows.map((row) => (
              <ResultRow row={row} isBest={row.name === best} isDefault={row.name === model?.defaultMethod} />
            ))}
          </tbody>
        ))}
      </Table>
      <p class="muted">
        {RECALL_IS_NOT_SENSITIVITY} The highest F1 is picked on this test set, which flatters it; the default is picked
        on the training set alone. p tests whether a method errs as often as the one with the highest F1 (McNemar, with
        Holm's adjustment). {UNDEFINED_FIGURE} marks a measure with no chart to count.
      </p>
    </Section>
  );
}

export function Notices({ lines }: { lines: string[] }): VNode | null {
  if (lines.length === 0) return null;
  return (
    <div class="notice">
      {lines.map((line) => (
        <p>{line}</p>
      ))}
    </div>
  );
}

function ResultRow({ row, isBest, isDefault }: { row: MethodResult; isBest: boolean; isDefault: boolean }): VNode {
  const difference = row.versusBest?.f1Difference;
  return (
    <tr class={isDefault ? 'marked' : undefined}>
      <th scope="row">
        {row.title} {isDefault && <span class="tag">default</span>}
      </th>
      {MEASURES.map((name) => (
        <PercentCell value={row[name]} interval={row.intervals[name]} />
      ))}
      <td>
        {difference ? points(difference.value) : isBest ? <b>highest</b> : UNDEFINED_FIGURE}{' '}
        {difference && <small>{pointsRange(difference.interval)}</small>}
      </td>
      <td>{row.versusBest && pValue(row.versusBest.p)}</td>
    </tr>
  );
}
