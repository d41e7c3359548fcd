import type { ComponentChildren, VNode } from 'preact';
import { METRICS } from '../../../core/detect/temporal/cross-validation';
import type { Comparison, DataSetSummary, Experiment } from '../../../core/detect/temporal/experiment';
import { groupBy } from '../../../core/groups';
import { count } from '../../../core/words';
import { Table } from '../page';
import { BAG_NAMES, METRIC_NAMES } from './words';

const SIGNIFICANT = 0.05;

function Row({ heading, cells }: { heading: ComponentChildren; cells: ComponentChildren[] }): VNode {
  return (
    <tr>
      <th scope="row">{heading}</th>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  );
}

function pValue(p: number | null): ComponentChildren {
  if (p === null) return '–';
  if (p >= SIGNIFICANT) return p.toFixed(3);
  // Never rounded up to the level that it is under.
  return <b>{p < 0.001 ? '<0.001' : Math.min(p, SIGNIFICANT - 0.001).toFixed(3)}</b>;
}

function titleOf({ code, name }: DataSetSummary): VNode {
  return (
    <>
      {code} <span class="muted">{name.includes(code) ? '' : name}</span>
    </>
  );
}

export function DataSetTable({ dataSets }: Experiment): VNode {
  const absent = dataSets.filter(({ positives, negatives, undated }) => positives + negatives + undated === 0);
  const present = dataSets.filter((set) => !absent.includes(set));
  return (
    <>
      {present.length > 0 && (
        <Table
          caption="Table 1. Positives have the code. Negatives have another of the same three characters, and never it. Patients whose code is undated are left out."
          columns={['Data set', 'Positives', 'Negatives', 'Undated', 'Scored']}
        >
          <tbody>
            {present.map((set) => {
              const sizes = [set.positives, set.negatives, set.undated].map((size) => size.toLocaleString('en-US'));
              return <Row heading={titleOf(set)} cells={[...sizes, set.shortfall ? 'No: too small' : 'Yes']} />;
            })}
          </tbody>
        </Table>
      )}
      {absent.length > 0 && (
        <p>
          Not scored, since no chart has an ICD-10 code of their families: {absent.map(({ code }) => code).join(', ')}.
        </p>
      )}
    </>
  );
}

/** Each data set's AUC with the longest history. */
export function AucTable({ dataSets, results, bags, days }: Experiment): VNode {
  const longest = Math.max(...days);
  const byCode = groupBy(
    results.filter((result) => result.days === longest),
    ({ code }) => code,
  );
  const caption = `AUC with ${count(longest, 'day')} of history. The best of each row is bold; 0.5 is chance.`;
  return (
    <Table caption={caption} columns={['Data set', ...bags.map((bag) => BAG_NAMES[bag])]}>
      <tbody>
        {dataSets.map((set) => {
          const aucs = byCode.get(set.code)?.map(({ auc }) => auc);
          const cells = aucs?.map((auc) => (auc === Math.max(...aucs) ? <b>{auc.toFixed(3)}</b> : auc.toFixed(3)));
          return cells && <Row heading={titleOf(set)} cells={cells} />;
        })}
      </tbody>
    </Table>
  );
}

/** Friedman's test at each length of history, and the pairs at the longest. `numbers` name the two tables. */
export function TestTables({ comparisons, numbers }: { comparisons: Comparison[]; numbers: [number, number] }): VNode {
  const thresholds = [...new Set(comparisons.map(({ days }) => days))];
  const longest = comparisons.filter(({ days }) => days === thresholds.at(-1));
  const { bags, pairs, days } = longest[0];
  const names = bags.map((bag) => BAG_NAMES[bag]);
  return (
    <>
      <Table
        caption={`Table ${numbers[0]}. Friedman's p-values, by days of history. A dash: the strategies tie everywhere.`}
        columns={['Metric', ...thresholds.map(String)]}
      >
        <tbody>
          {METRICS.map((metric) => (
            <Row
              heading={METRIC_NAMES[metric]}
              cells={comparisons.filter((test) => test.metric === metric).map(({ p }) => pValue(p))}
            />
          ))}
        </tbody>
      </Table>
      <br />
      <Table
        caption={`Table ${numbers[1]}. Average ranks (1 is best) and Bergmann-Hommel p-values, with ${count(days, 'day')} of history.`}
        columns={['Strategy or pair', ...METRICS.map((metric) => METRIC_NAMES[metric])]}
      >
        <tbody>
          {names.map((name, i) => (
            <Row heading={`Rank: ${name}`} cells={longest.map(({ meanRanks }) => meanRanks[i].toFixed(2))} />
          ))}
        </tbody>
        <tbody>
          {pairs.map(({ pair: [a, b] }, i) => (
            <Row
              heading={`p: ${names[a]} against ${names[b]}`}
              cells={longest.map((test) => pValue(test.pairs[i].p))}
            />
          ))}
        </tbody>
      </Table>
    </>
  );
}
