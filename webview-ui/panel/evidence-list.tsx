import type { VNode } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import type { EvidenceRow } from '../../src/core/review/panel';
import { Jump } from './send';

interface Props {
  rows: EvidenceRow[];
  more: number;
  /** The row at the chart's cursor. */
  current?: number;
  showing: number;
}

export function EvidenceList({ rows, more, current, showing }: Props): VNode {
  const jump = useContext(Jump);
  const list = useRef<HTMLOListElement>(null);
  const followed = useRef({ showing, current });
  // The list follows the cursor only once it is in view itself, so that it never pushes the finding off the screen.
  useLayoutEffect(() => {
    const moved = followed.current.showing === showing && followed.current.current !== current;
    followed.current = { showing, current };
    if (moved && list.current?.closest('main')?.scrollTop)
      list.current.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [showing, current]);

  return (
    <section class="evidence-list" aria-labelledby="evidence">
      <h2 id="evidence">
        Evidence <span class="quiet">{rows.length + more}</span>
        <span class="quiet hint">
          <kbd>J</kbd> next <kbd>K</kbd> back
        </span>
      </h2>
      {!rows.length && <p class="quiet">Nothing was found in this chart.</p>}
      <ol ref={list}>
        {rows.map(({ source, tone, label, where, quote: [before, words, after] }, i) => (
          <li key={i}>
            <button class={`row ${tone}`} aria-current={i === current || undefined} onClick={() => jump(source)}>
              <span class="label">{label}</span>
              <span class="quiet small">{where}</span>
              <span>
                {before}
                {words && <mark>{words}</mark>}
                {after}
              </span>
            </button>
          </li>
        ))}
      </ol>
      {more > 0 && <p class="quiet">{more} more follow in the chart.</p>}
    </section>
  );
}
