import * as z from 'zod/mini';
import type { PanelChart } from '../core/review/panel';
import { KEYS } from './keys';

/** Counts the charts put on screen. A message that carries an earlier one was about another chart, and is dropped. */
const showing = z.int();
const offset = z.int().check(z.nonnegative());
const texts = z.record(z.string(), z.string());

export const fromPanel = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready') }),
  z.object({ type: z.literal('verdict'), showing, verdict: z.enum(['case', 'non-case', 'unsure']) }),
  z.object({
    type: z.literal('edit'),
    showing,
    values: z.object({ comment: z.string(), answers: z.record(z.string(), z.union([z.string(), z.array(texts)])) }),
  }),
  z.object({
    type: z.literal('jump'),
    showing,
    source: z.object({ event: offset, start: z.optional(offset), end: z.optional(offset) }),
  }),
  z.object({
    type: z.literal('command'),
    command: z.enum([...KEYS.map(({ command }) => command), 'switchReviewer', 'retrain', 'resume', 'focusChart']),
  }),
]);

const chart = z.looseObject({ patient: z.string(), values: z.looseObject({ comment: z.string() }) });

export const toPanel = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('show'),
    showing,
    reviewer: z.optional(z.string()),
    chart: z.optional(z.custom<PanelChart>((value) => chart.safeParse(value).success)),
    /** What to say when there is no chart. */
    idle: z.enum(['no-study', 'no-reviewer', 'reading', 'finished', 'closed']),
  }),
  z.object({ type: z.literal('cursor'), day: z.optional(z.number()), row: z.optional(offset) }),
  z.object({ type: z.literal('status'), text: z.string(), kind: z.enum(['saved', 'note', 'failed']) }),
  z.object({ type: z.literal('focus'), part: z.enum(['comment', 'keys']) }),
]);

export type FromPanel = z.infer<typeof fromPanel>;
export type ToPanel = z.infer<typeof toPanel>;
export type Message<Type extends ToPanel['type']> = Extract<ToPanel, { type: Type }>;
