import { createContext } from 'preact';
import type { Source } from '../../src/core/timeline/timeline';
import type { FromPanel } from '../../src/protocol/panel';
import { post } from '../shared/channel';

export const send: (message: FromPanel) => void = post;

export function run(command: Extract<FromPanel, { type: 'command' }>['command']): void {
  send({ type: 'command', command });
}

/** Goes to a place in the chart that the panel shows. */
export const Jump = createContext<(source: Source) => void>(() => undefined);
