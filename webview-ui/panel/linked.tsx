import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Phrase } from '../../src/core/detect/analysis';
import { Jump } from './send';

/** Words that lead to their source in the chart, if they have one. An anchor, since a button cannot wrap in a sentence. */
export function Linked({ text, source }: Phrase): VNode {
  const jump = useContext(Jump);
  if (!source) return <>{text}</>;
  return (
    <a
      class="link"
      role="link"
      tabIndex={0}
      title="Show in the chart"
      onClick={() => jump(source)}
      onKeyDown={({ key }) => key === 'Enter' && jump(source)}
    >
      {text}
    </a>
  );
}
