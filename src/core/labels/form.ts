import * as z from 'zod';

const field = z.object({
  id: z.string(),
  label: z.string(),
  type: z.enum(['choice', 'date', 'text']),
  help: z.string().optional(),
  choices: z.array(z.object({ value: z.string(), label: z.string(), help: z.string().optional() })).optional(),
});

/** What a reviewer may answer beside the verdict. Nothing in it is required. */
export const formSchema = z
  .object({
    fields: z.array(field).default([]),
    /** Asked once for each episode, and stored as a list under `episodes`. */
    episodeFields: z.array(field).default([]),
  })
  .prefault({});

export type FormField = z.infer<typeof field>;
export type ReviewForm = z.infer<typeof formSchema>;
