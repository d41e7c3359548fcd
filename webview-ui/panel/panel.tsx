import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { toPanel, type Message } from '../../src/protocol/panel';
import { listen } from '../shared/channel';
import { Button, Spinner } from '../shared/controls';
import { ChartPanel } from './chart-panel';
import { onKey } from './keys';
import { run, send } from './send';
import { StatusLine } from './verdict-bar';

const IDLE: Record<Message<'show'>['idle'], string> = {
  'no-study': 'No study is open. Open one, or try the demo, from the Chartlight side bar.',
  'no-reviewer': 'Your verdicts are saved under your name.',
  reading: 'Reading the charts. The first opens as soon as it is ready.',
  finished: 'Nothing is left in your queue.',
  closed: 'No chart is open.',
};

export function Panel(): VNode | null {
  const [shown, setShown] = useState<Message<'show'>>();
  const [cursor, setCursor] = useState<Message<'cursor'>>();
  const [status, setStatus] = useState<Message<'status'>>();

  useLayoutEffect(() => {
    const stop = listen(toPanel, (message) => {
      if (message.type === 'show') setShown(message);
      else if (message.type === 'cursor') setCursor(message);
      else if (message.type === 'status') setStatus(message);
      else focusOn(message.part);
    });
    send({ type: 'ready' });
    return stop;
  }, []);

  // The last verdict of the person before is not for the next one to see.
  useLayoutEffect(() => setStatus(undefined), [shown?.reviewer]);

  const showing = shown?.showing ?? 0;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event, showing);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, [showing]);

  if (!shown) return null;
  const { chart, reviewer, idle } = shown;
  if (chart) return <ChartPanel chart={chart} showing={showing} reviewer={reviewer} cursor={cursor} status={status} />;
  return (
    <main class="idle">
      <h1>Review</h1>
      {idle === 'reading' && <Spinner label="Reading" />}
      <p>{IDLE[idle]}</p>
      {idle === 'no-reviewer' && <Button onClick={() => run('switchReviewer')}>Give your name</Button>}
      {idle === 'closed' && <Button onClick={() => run('resume')}>Go on reviewing</Button>}
      <StatusLine status={status} />
    </main>
  );
}

function focusOn(part: Message<'focus'>['part']): void {
  // After the render that a message just before this one may have asked for.
  requestAnimationFrame(() => {
    const element = document.getElementById(part);
    if (!(element instanceof HTMLDetailsElement)) return element?.focus();
    element.open = true;
    element.querySelector('summary')?.focus();
    element.scrollIntoView({ block: 'nearest' });
  });
}
