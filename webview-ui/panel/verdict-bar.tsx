import type { VNode } from 'preact';
import type { Verdict } from '../../src/core/labels/event';
import type { PanelChart } from '../../src/core/review/panel';
import type { Message } from '../../src/protocol/panel';
import { Button, TextArea } from '../shared/controls';
import { run, send } from './send';

const BUTTONS: [Verdict, string, string][] = [
  ['case', 'Case', 'C'],
  ['non-case', 'Non-case', 'N'],
  ['unsure', 'Unsure', 'U'],
];
const STEP_WORDS: Record<PanelChart['step'], string> = {
  verdict: 'Your verdict',
  'first-answer': 'Your first answer',
  ruling: 'Your ruling',
};

interface Props {
  chart: PanelChart;
  showing: number;
  comment: string;
  onComment: (comment: string) => void;
  status?: Message<'status'>;
}

export function VerdictBar({ chart, showing, comment, onComment, status }: Props): VNode {
  const given = BUTTONS.find(([verdict]) => verdict === chart.verdict);
  return (
    <footer>
      <div class="bar-title">
        <h2 id="verdict">{`${STEP_WORDS[chart.step]}${given ? `: ${given[1]}` : ''}`}</h2>
        <button class="link" onClick={() => run('skip')}>
          Skip
        </button>
        <button class="link" onClick={() => run('showKeys')}>
          Keys
        </button>
      </div>
      <TextArea
        id="comment"
        label="Comment"
        placeholder="Comment, if you wish (T)"
        value={comment}
        onInput={onComment}
      />
      <div class="verdicts" role="group" aria-labelledby="verdict">
        {BUTTONS.map(([verdict, label, key]) => (
          <Button
            key={verdict}
            appearance={!given || given[0] === verdict ? 'primary' : 'secondary'}
            onClick={() => send({ type: 'verdict', showing, verdict })}
          >
            {label} <kbd aria-hidden="true">{key}</kbd>
          </Button>
        ))}
      </div>
      <StatusLine status={status} />
    </footer>
  );
}

export function StatusLine({ status }: { status?: Message<'status'> }): VNode {
  return (
    <p class={`status small ${status?.kind ?? ''}`} role="status">
      {status?.text}{' '}
      {status?.kind === 'saved' && (
        <button class="link" onClick={() => run('undo')}>
          Undo (Z)
        </button>
      )}
    </p>
  );
}
