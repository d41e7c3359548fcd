import type { VNode } from 'preact';
import type { DashboardView } from '../../src/protocol/dashboard';
import { Button, Select } from '../shared/controls';
import { NumberField, toFraction, toPercent } from './number-field';
import { send } from './send';

const ORDERS = [
  { value: 'random', label: 'Random' },
  { value: 'likely', label: 'Most likely first' },
  { value: 'informative', label: 'Most informative first' },
];

export function ModelControls({ view }: { view: DashboardView }): VNode {
  const setTarget = (percent: number): void => send({ type: 'setTargetPpv', targetPpv: toFraction(percent) });
  return (
    <>
      <div class="controls">
        <Button onClick={() => send({ type: 'retrain' })}>Retrain</Button>
        {view.canGoBack && (
          <Button appearance="secondary" onClick={() => send({ type: 'goBack' })}>
            Go back to the model before
          </Button>
        )}
      </div>
      <div class="controls apart">
        <NumberField
          label="Target PPV, %"
          value={toPercent(view.targetPpv)}
          min={1}
          max={100}
          step={0.1}
          action="Set the target"
          onSubmit={setTarget}
        />
        <Select
          label="Queue order"
          value={view.order}
          options={ORDERS}
          onChange={(order) => send({ type: 'setOrder', order: order as DashboardView['order'] })}
        />
      </div>
    </>
  );
}
