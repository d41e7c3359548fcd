import * as z from 'zod';
import { UserError } from '../errors';
import { parseJson } from '../json';
import type { Timeline } from './timeline';

const date = z
  .string()
  .regex(/^\d{4}-\d\d-\d\d/)
  .optional();
const text = z.string().optional();

export const timelineSchema = z.object({
  format: z.literal(1),
  patient: z.string().min(1),
  events: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('note'), id: z.string(), date, type: text, text: z.string(), missing: text }),
      z.object({
        kind: z.enum(['diagnosis', 'drug', 'measurement', 'procedure']),
        date,
        endDate: date,
        system: text,
        code: text,
        name: text,
        codes: z.array(z.object({ system: text, code: z.string() })).optional(),
        value: z.union([z.number(), z.string()]).optional(),
        unit: text,
      }),
    ]),
  ),
});

/** Reads a timeline file's text. A `UserError` names the file, the event and the field. */
export function parseTimeline(json: string, file: string): Timeline {
  const parsed = timelineSchema.safeParse(parseJson(json, file));
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  throw new UserError(`${file}: ${path.join('.')}: ${message}`);
}
