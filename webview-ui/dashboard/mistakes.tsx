import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DashboardView, MistakeList } from '../../src/protocol/dashboard';
import { Button, Select } from '../shared/controls';
import { send } from './send';

/** Each chart is a stop for the Tab key, so a long list comes a part at a time. */
const AT_A_TIME = 30;

export function Mistakes({ view, list }: { view: DashboardView; list: MistakeList | null }): VNode {
  const [chosen, choose] = useState<string>();
  const method = view.methods.find(({ name }) => name === chosen)?.name ?? view.defaultMethod;
  const options = view.methods.map(({ name, title }) => ({ value: name, label: title }));
  const listed = view.methods.find(({ name }) => name === list?.method);
  return (
    <section>
      <h2>Mistakes</h2>
      <p class="muted">
        Each chart opens at its evidence. Fitted methods list test charts only. If you change a definition to suit test
        charts, the test figures become too good: learn from training charts.
      </p>
      <div class="controls">
        <Select label="Method" value={method} options={options} onChange={choose} />
        <Button appearance="secondary" onClick={() => send({ type: 'listMistakes', method, notReviewing: false })}>
          List its mistakes
        </Button>
      </div>
      <div aria-live="polite">{list && <Blinding {...list} title={listed?.title ?? ''} />}</div>
      {list && (
        <div class="columns" key={list.method}>
          <Charts
            title="False positives"
            meaning="called a case, labelled a non-case"
            charts={list.shown.filter(({ isCase }) => !isCase)}
          />
          <Charts
            title="False negatives"
            meaning="labelled a case, not called one"
            charts={list.shown.filter(({ isCase }) => isCase)}
          />
        </div>
      )}
    </section>
  );
}

function Blinding({ title, method, shown, withheld, onRequest }: MistakeList & { title: string }): VNode {
  return (
    <>
      <p>
        {title}: {shown.length} of {shown.length + withheld + onRequest} listed.
      </p>
      {withheld > 0 && (
        <p class="notice">
          Hidden until you have given your own verdict: {withheld}. These charts are yours to review, or are reviewed
          blind in a study that has not yet assigned its reviewers.
        </p>
      )}
      {onRequest > 0 && (
        <p class="notice">
          Hidden because only colleagues have answered: {onRequest}. Listing them gives their answers away.{' '}
          <button class="link" onClick={() => send({ type: 'listMistakes', method, notReviewing: true })}>
            I will not review these charts: list them
          </button>
        </p>
      )}
    </>
  );
}

function Charts({ title, meaning, charts }: { title: string; meaning: string; charts: MistakeList['shown'] }): VNode {
  const [limit, setLimit] = useState(AT_A_TIME);
  return (
    <div>
      <h3>
        {title} ({charts.length}) <small>{meaning}</small>
      </h3>
      {charts.length > 0 && (
        <ul class="charts" aria-label={title}>
          {charts.slice(0, limit).map(({ patient, inTestSet }) => (
            <li key={patient}>
              <button class="link" onClick={() => send({ type: 'openMistake', patient })}>
                {patient}
              </button>{' '}
              <small>{inTestSet ? 'test' : 'training'}</small>
            </li>
          ))}
        </ul>
      )}
      {charts.length > limit && (
        <Button appearance="secondary" onClick={() => setLimit(limit + AT_A_TIME)}>
          More {title.toLowerCase()}
        </Button>
      )}
    </div>
  );
}
