import * as z from 'zod';

export const termsSchema = z.array(z.string()).default([]);
/** The cues and section headings that the text engine reads by. */
export const languageSchema = z
  .object({ negation: termsSchema, lists: z.record(z.string(), z.array(z.string())).default({}) })
  .prefault({});
