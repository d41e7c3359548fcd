import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DashboardView } from '../../src/protocol/dashboard';
import { Button, Select } from '../shared/controls';
import { NumberField, toFraction, toPercent } from './number-field';
import { send } from './send';

const DESIGNS = [
  { value: 'stratified', label: 'Stratified by score' },
  { value: 'random', label: 'At random' },
];
const POPULATIONS = [
  { value: 'all', label: 'All patients' },
  { value: 'flagged', label: 'Flagged patients only' },
];

export function SampleControls({ view: { latestSample, margin } }: { view: DashboardView }): VNode {
  // The sample after which another was asked for, so that the form folds away again once that one is drawn.
  const [startingAfter, setStartingAfter] = useState<number | null>(null);
  return (
    <>
      <p class="muted">
        Charts picked by a model or by hand do not estimate PPV. A sample does, and with unflagged patients in it, it
        estimates sensitivity too. Start small, then add waves until the intervals are narrow enough.
      </p>
      {latestSample !== null && (
        <div class="controls apart">
          <NumberField
            label="More charts"
            value={50}
            min={1}
            action={`Add a wave to sample ${latestSample}`}
            onSubmit={(charts) => send({ type: 'drawWave', charts })}
          />
          <NumberField
            label="Wanted margin, ±%"
            value={toPercent(margin)}
            min={0.5}
            max={50}
            step={0.5}
            action="Count the charts needed"
            onSubmit={(percent) => send({ type: 'setMargin', margin: toFraction(percent) })}
          />
          <Button appearance="secondary" onClick={() => setStartingAfter(latestSample)}>
            Start another sample…
          </Button>
        </div>
      )}
      {(latestSample === null || latestSample === startingAfter) && <NewSample />}
    </>
  );
}

function NewSample(): VNode {
  const [design, setDesign] = useState('stratified');
  const [population, setPopulation] = useState('all');
  const draw = (charts: number): void =>
    send({
      type: 'drawSample',
      charts,
      design: design as 'stratified' | 'random',
      flaggedOnly: population === 'flagged',
    });
  return (
    <NumberField label="Charts to draw" value={100} min={1} action="Draw the sample" onSubmit={draw}>
      <Select label="Drawn" value={design} options={DESIGNS} onChange={setDesign} />
      <Select label="From" value={population} options={POPULATIONS} onChange={setPopulation} />
    </NumberField>
  );
}
