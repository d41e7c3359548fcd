import * as z from 'zod';
import { formSchema } from '../labels/form';
import { languageSchema, termsSchema as terms } from '../text/language';

/** Codes by system. ICD codes match by prefix, with or without their dot. */
const codes = z.record(z.string(), z.array(z.string())).default({});

export const definitionSchema = z.object({
  id: z.string(),
  title: z.string(),
  drug: z.object({ name: z.string(), terms, classTerms: terms, codes }),
  otherDrugs: z.array(z.object({ name: z.string(), terms, codes })).default([]),
  event: z.object({
    name: z.string(),
    keywords: terms,
    concepts: z.array(z.object({ name: z.string(), site: z.string().optional(), terms })).default([]),
    codes: z.array(z.object({ name: z.string(), site: z.string().optional(), codes })).default([]),
  }),
  otherCauses: z.array(z.object({ name: z.string(), excludes: z.boolean(), terms, codes })).default([]),
  /** Phrases inside which nothing is a mention. */
  exclude: terms,
  language: languageSchema,
  washoutDays: z.int().min(0).default(7),
  measurements: z.array(z.object({ name: z.string(), unit: z.string(), terms, codes })).default([]),
  treatments: z.array(z.object({ name: z.string(), terms, codes })).default([]),
  form: formSchema,
  guideline: z.string().default(''),
});

export type Definition = z.infer<typeof definitionSchema>;
