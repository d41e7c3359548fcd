import type { VNode } from 'preact';
import type { Evaluation } from '../../../core/evaluation/evaluation';
import { UNDEFINED_FIGURE } from '../../../core/evaluation/figures';
import { describeSample, describeSampleProgress, sampleColumns } from '../../../core/evaluation/wording';
import type { SampleEstimate, SampleSummary } from '../../../core/labels/sample-estimates';
import { Table } from '../page';
import { PercentCell } from './cells';

const whole = (n: number): string => n.toLocaleString('en-US');

/** Newest first. */
export function Samples({ samples, simulated }: Evaluation): VNode {
  return (
    <>
      {samples.toReversed().map((sample) => (
        <>
          <h3>{describeSample(sample)}</h3>
          <p>{describeSampleProgress(sample)}</p>
          {sample.methods.length > 0 && <Estimates sample={sample} simulated={simulated} />}
          <Table
            caption={`Strata of sample ${sample.number}`}
            columns={['Stratum', 'Patients', 'Drawn', 'Counted', 'Cases']}
          >
            <tbody>
              {sample.strata.map(({ name, patients, drawn, reviewed, cases }) => (
                <tr>
                  <th scope="row">{name}</th>
                  {[patients, drawn, reviewed, cases].map((n) => (
                    <td>{whole(n)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </Table>
        </>
      ))}
    </>
  );
}

function Estimates({ sample, simulated }: { sample: SampleSummary; simulated: boolean }): VNode {
  return (
    <Table
      caption={`${simulated ? 'Simulated weighted' : 'Weighted'} estimates of sample ${sample.number}: per cent, with 95% intervals`}
      columns={['Method, as it was at the first wave', ...sampleColumns(sample)]}
    >
      <tbody>
        {sample.methods.map(({ title, ppv, sensitivity }) => (
          <tr>
            <th scope="row">{title}</th>
            {[ppv, sensitivity].map(estimateCells)}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function estimateCells(estimate: SampleEstimate | null): VNode {
  return (
    <>
      <PercentCell {...estimate} />
      <td>{estimate ? whole(estimate.moreCharts) : UNDEFINED_FIGURE}</td>
    </>
  );
}
