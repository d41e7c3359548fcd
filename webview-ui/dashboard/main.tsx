import '../shared/base.css';
import './dashboard.css';
import { render, type VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { toDashboard, type DashboardView, type MistakeList, type Status } from '../../src/protocol/dashboard';
import { listen } from '../shared/channel';
import { Button, Spinner } from '../shared/controls';
import { Mistakes } from './mistakes';
import { ModelControls } from './model';
import { Part, useReportStyles } from './parts';
import { SampleControls } from './samples';
import { send } from './send';

const IDLE: Status = { type: 'status', state: 'done', text: '' };
const OUTCOME_SHOWN_MS = 8000;

function App(): VNode {
  const [view, setView] = useState<DashboardView>();
  const [mistakes, setMistakes] = useState<MistakeList | null>(null);
  const [status, setStatus] = useState(IDLE);
  useReportStyles(view?.parts.styles);
  useEffect(() => {
    const stop = listen(toDashboard, (message) => {
      if (message.type === 'view') setView(message.view);
      else if (message.type === 'mistakes') setMistakes(message.mistakes);
      else setStatus(message);
    });
    send({ type: 'ready' });
    return stop;
  }, []);
  useEffect(() => {
    const timer = status.state === 'done' ? setTimeout(() => setStatus(IDLE), OUTCOME_SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [status]);

  return (
    <main>
      {view ? <Study view={view} mistakes={mistakes} /> : <Loading failed={status.state === 'failed'} />}
      <div class={`status ${status.state}`} hidden={!status.text}>
        <span aria-hidden="true">{status.text}</span>
        {status.state === 'failed' && (
          <button class="link" onClick={() => setStatus(IDLE)}>
            Dismiss
          </button>
        )}
      </div>
      {/* A screen reader announces a change only in a region that was already there. */}
      <p role="status" class="for-screen-readers">
        {status.text}
      </p>
    </main>
  );
}

function Loading({ failed }: { failed: boolean }): VNode {
  return (
    <div class="loading">
      <h1>{failed ? 'The study could not be evaluated' : 'Evaluating the study…'}</h1>
      {failed ? <Button onClick={() => send({ type: 'ready' })}>Try again</Button> : <Spinner label="Evaluating" />}
    </div>
  );
}

function Study({ view, mistakes }: { view: DashboardView; mistakes: MistakeList | null }): VNode {
  const { title, subtitle, simulated, parts, methodsParagraph } = view;
  return (
    <>
      <header>
        <div>
          <h1>{title}</h1>
          <p class="muted">{subtitle}</p>
        </div>
        <div class="controls">
          <Button appearance="secondary" onClick={() => send({ type: 'saveReport' })}>
            Save the report
          </Button>
          <Button appearance="secondary" onClick={() => send({ type: 'saveCohort' })}>
            Export the final cohort
          </Button>
        </div>
      </header>
      {simulated && <p class="notice">Simulated charts: no figure here says anything about real patients.</p>}
      <Part html={parts.headline} />
      <div class="columns">
        <Part html={parts.cohort} />
        <section>
          <h2>Model</h2>
          <ModelControls view={view} />
          <Part html={parts.model} />
        </section>
      </div>
      <Part html={parts.comparison} />
      <Part html={parts.results} />
      <Part html={parts.curves} />
      <Mistakes view={view} list={mistakes} />
      <section>
        <h2>Validation samples</h2>
        <SampleControls view={view} />
        <Part html={parts.samples} />
      </section>
      <section>
        <h2>Draft methods paragraph</h2>
        <blockquote>{methodsParagraph}</blockquote>
        <Button appearance="secondary" onClick={() => send({ type: 'copyMethods' })}>
          Copy the paragraph
        </Button>
      </section>
    </>
  );
}

render(<App />, document.getElementById('root') as HTMLElement);
