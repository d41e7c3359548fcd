import * as z from 'zod';
import type { Timeline } from './timeline';

const text = z.string().optional();
const date = z
  .string()
  .regex(/^\d{4}-\d\d-\d\d([T ].*)?$/)
  .optional()
  .describe('The calendar day as YYYY-MM-DD, optionally followed by a time.');
const system = text.describe('icd9, icd10, snomed, rxnorm, atc, ndc, loinc, cpt, omop or another name.');

/** The timeline file as Chartlight writes it, for its JSON Schema. `parseTimeline` is more forgiving. */
export const timelineSchema = z.object({
  format: z.literal(1),
  patient: z.string().min(1).describe("The patient's id."),
  events: z.array(
    z.discriminatedUnion('kind', [
      z.object({
        kind: z.literal('note'),
        id: z.string().describe('Unique within the chart. Labels on spans refer to it.'),
        date,
        type: text,
        text: z.string(),
        missing: text.describe('Why the text is absent.'),
      }),
      z.object({
        kind: z.enum(['diagnosis', 'drug', 'measurement', 'procedure']),
        date,
        endDate: date.describe('The end of an order, or of the stay that dates a diagnosis.'),
        system,
        code: text,
        name: text,
        codes: z
          .array(z.object({ system, code: z.string() }))
          .optional()
          .describe('The same thing in other systems.'),
        value: z.union([z.number(), z.string()]).optional(),
        unit: text,
      }),
    ]),
  ),
}) satisfies z.ZodType<Timeline>;
