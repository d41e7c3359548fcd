import type { VNode } from 'preact';
import type { AdeView, Assessment, Likelihood } from '../../src/core/review/panel';
import { Linked } from './linked';
import { run } from './send';

export function Finding({ assessment }: { assessment: Assessment }): VNode {
  const { suggestsCase, finding, models, external, modelMessage } = assessment;
  return (
    <>
      <section class={`finding ${suggestsCase ? 'case' : 'non-case'}`} aria-labelledby="finding">
        <h2 id="finding">{suggestsCase ? 'Looks like a case' : 'Looks like a non-case'}</h2>
        <p>
          {finding.map((phrase, i) => (
            <Linked key={i} {...phrase} />
          ))}
        </p>
      </section>
      <section class="chances" aria-labelledby="chances">
        <h2 id="chances">{external ? 'External scores' : 'Probability of a case'}</h2>
        <div class="meters">
          {models.map((model) => (
            <Meter key={model.label} {...model} />
          ))}
        </div>
        <p class="quiet small">
          {modelMessage}{' '}
          <button class="link" onClick={() => run('retrain')}>
            Retrain
          </button>
        </p>
      </section>
    </>
  );
}

function Meter({ label, value, shown }: Likelihood): VNode {
  return (
    <div class="meter">
      <span>{label}</span>
      <strong>{shown}</strong>
      <svg aria-hidden="true">
        <rect class="track" width="100%" height="100%" rx="2" />
        <rect width={`${100 * value}%`} height="100%" rx="2" />
      </svg>
    </div>
  );
}

export function RulesAndScore({ assessment: { rules, score } }: { assessment: Assessment }): VNode {
  return (
    <details id="score">
      <summary>
        Rules and score <span class="quiet">{`${score.shown}, cut-off ${score.cutOff}`}</span>
      </summary>
      <table>
        <caption>The three published rules</caption>
        <tbody>
          {rules.map(({ label, met }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{met ? <strong>✓ Met</strong> : 'Not met'}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <table>
        <caption>The score: the sooner, the more points</caption>
        <tbody>
          {score.terms.map(({ label, found, points }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{found}</td>
              <td>{points}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th
              scope="row"
              colSpan={2}
            >{`${score.reached ? 'At or above' : 'Below'} the cut-off of ${score.cutOff}`}</th>
            <td>{score.shown}</td>
          </tr>
        </tfoot>
      </table>
    </details>
  );
}

/** `alone`: the chart is being reviewed for this ADE, so it is not folded away. */
export function Ades({ ades, alone }: { ades: AdeView[]; alone: boolean }): VNode | null {
  if (!ades.length) return null;
  return (
    <details id="ades" key={alone} open={alone || undefined}>
      <summary>
        {alone ? 'Probability of this ADE' : 'Other ADEs'}{' '}
        <span class="quiet">{`${ades.length > 1 ? 'up to ' : ''}${ades[0].shown}`}</span>
      </summary>
      {ades.map(({ coded, drivers, ...likelihood }) => (
        <div key={likelihood.label} class="ade">
          <Meter {...likelihood} />
          <p class="quiet small">{`${coded ? 'Already coded.' : 'Not coded.'}${drivers.length ? ' Raised most by:' : ''}`}</p>
          <ul>
            {drivers.map((driver, i) => (
              <li key={i}>
                <Linked {...driver} />
              </li>
            ))}
          </ul>
        </div>
      ))}
    </details>
  );
}
