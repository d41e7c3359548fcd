import type { VNode } from 'preact';
import type { PanelChart } from '../../src/core/review/panel';
import { KEYS } from '../../src/protocol/keys';

export function Help({ legend }: { legend: PanelChart['legend'] }): VNode {
  return (
    <details id="keys" class="help">
      <summary>Keys and legend</summary>
      <ul class="legend">
        {legend.map(({ tone, label }) => (
          <li key={tone} class={tone}>
            <mark>{label}</mark>
          </li>
        ))}
      </ul>
      <dl>
        {KEYS.map(({ key, does }) => (
          <div key={key}>
            <dt>
              <kbd>{key.toUpperCase()}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p class="quiet small">Chartlight is for research and review, not for treatment decisions.</p>
    </details>
  );
}
