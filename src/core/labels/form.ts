import * as z from 'zod';
import { VERDICTS } from './event';
import generalForm from './general-form.json';

const field = z.object({
  id: z.string(),
  label: z.string(),
  type: z.enum(['choice', 'date', 'text']),
  help: z.string().optional(),
  choices: z.array(z.object({ value: z.string(), label: z.string(), help: z.string().optional() })).optional(),
  onlyFor: z.enum(VERDICTS).optional().describe('The answer is kept only with this verdict.'),
});

/** What a reviewer may answer beside the verdict. Nothing in it is required. */
export const formSchema = z
  .object({
    fields: z.array(field).default([]),
    /** Asked once for each episode, and stored as a list under `episodes`. */
    episodeFields: z.array(field).default([]),
  })
  .prefault(generalForm as Record<string, FormField[]>);

export type FormField = z.infer<typeof field>;
export type ReviewForm = z.infer<typeof formSchema>;
