import type { VNode } from 'preact';
import type { ColleagueAnswer, PanelChart } from '../../src/core/review/panel';
import { Linked } from './linked';

export function Colleagues({ step, answers }: { step: PanelChart['step']; answers: ColleagueAnswer[] }): VNode | null {
  if (step === 'verdict') return null;
  if (step === 'first-answer')
    return <p class="notice">Give your own answer first. The reviewers’ answers then appear, and you rule.</p>;
  return (
    <section aria-labelledby="answers">
      <h2 id="answers">The reviewers’ answers</h2>
      <div class="answers">
        {answers.map(({ reviewer, verdict, details, cited }, i) => (
          <article key={i}>
            <h3>{reviewer}</h3>
            <strong>{verdict}</strong>
            {details.map((detail) => (
              <p key={detail}>{detail}</p>
            ))}
            {cited.map((phrase, j) => (
              <p key={j}>
                Cites “<Linked {...phrase} />”{!phrase.source && ' (the note has changed)'}
              </p>
            ))}
          </article>
        ))}
      </div>
    </section>
  );
}
