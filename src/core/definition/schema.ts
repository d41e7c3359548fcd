import * as z from 'zod';
import { courseCuesSchema } from './course-cues';
import { formSchema } from '../labels/form';
import { languageSchema, termsSchema as terms } from '../text/language';

const name = z.string().trim().min(1);
const days = z.int().min(0).max(3650);
const entryName = name.describe('Shown to reviewers. An entry is merged with an inherited one of the same name.');
const site = name.describe('A body site, such as "gastrointestinal". Different sites make different episodes.');

const codes = z
  .record(name, z.array(name))
  .default({})
  .describe(
    'Codes by system, as strings. icd9, icd10, atc and ndc match by prefix, with or without a dot; icd10who and all others match whole.',
  );

const drug = z.strictObject({
  name: name.describe('What the finding calls the drug.'),
  terms: terms.describe('Its generic names, brands and misspellings, in notes and in the names of orders.'),
  classTerms: terms.describe('Terms such as "DAPT" that stand for it only when the rest of the chart says so.'),
  codes,
  assumeTakenDays: days
    .default(365)
    .describe('How long after the last sign of taking it exposure is assumed, when nothing says that it ended.'),
});

const otherDrug = z.strictObject({
  name: entryName,
  terms,
  codes,
  replaces: z.boolean().default(false).describe('It is given instead of the drug, so a change to it ends exposure.'),
});

const event = z.strictObject({
  name: name.describe('What the finding calls the event when no concept names it.'),
  keywords: terms.describe('Words that speak of the event.'),
  concepts: z
    .array(z.strictObject({ name: entryName, site: site.optional(), terms }))
    .default([])
    .describe('Named conditions with their synonyms.'),
  codes: z
    .array(z.strictObject({ name: entryName, site: site.optional(), codes }))
    .default([])
    .describe('Diagnosis codes of the event, in named groups.'),
  ignoreCodes: codes.describe('Diagnosis codes that never count as the event, even when a group lists them.'),
  lookAlikes: z
    .array(
      z.strictObject({
        name: entryName,
        site: site.optional(),
        terms,
        unless: terms,
        given: terms.describe('If any are listed, one of these must be in the same note, within 3 days of the event.'),
      }),
    )
    .default([])
    .describe('Phrases which say that what looked like the event was not, such as "black stools from iron".'),
  hints: z
    .strictObject({ terms, unless: terms })
    .prefault({})
    .describe('Everyday words that are too loose to be mentions, but can date an episode or bear out its code.'),
  proofs: terms.describe('Words beside the event, such as a positive test, after which no look-alike can explain it.'),
  episodeDays: days
    .default(30)
    .describe('Signs of the event at one site, this many days apart or fewer, are one episode.'),
});

const setting = z.strictObject({
  after: terms.describe(
    'Words for it, looked for in the notes and procedures around an episode. They are not highlighted.',
  ),
  unless: terms.describe('Longer phrases that hold those words and mean something else.'),
  codes: codes.describe('Diagnosis codes for it.'),
  sites: z.array(site).default([]).describe('The sites that it explains. It always explains an episode without one.'),
  withinDays: days.describe('How long after it the episode can begin.'),
  anyOrder: z
    .boolean()
    .default(false)
    .describe('It is never a treatment, so it counts even when told after the event.'),
  needsTiming: z
    .boolean()
    .default(false)
    .describe(
      'It is usually old history, so it counts only with a date, with a word such as "after", or in a procedure note.',
    ),
});

const otherCause = z.strictObject({
  name: entryName,
  excludes: z.boolean().default(false).describe('An episode that is wholly put down to this cause is not a case.'),
  terms,
  codes,
  unless: terms.describe('Words beside the event, such as "spontaneous", which show that this cause is not all of it.'),
  settings: z
    .array(setting)
    .default([])
    .describe('When an episode that follows the cause is put down to it, though no sentence says so.'),
});

const measurement = z.strictObject({
  name: entryName,
  unit: z.string().default(''),
  terms,
  unless: terms.describe('Words that make a name that of another test, such as "A1c".'),
  codes,
});

const definition = {
  id: name.describe("The target of a study's labels. Labels given under another id do not count."),
  title: name,
  drug,
  otherDrugs: z.array(otherDrug).default([]).describe('Drugs that are shown beside the drug, and never decide a case.'),
  event,
  otherCauses: z.array(otherCause).default([]),
  exclude: terms.describe('Phrases inside which nothing is a mention.'),
  language: languageSchema,
  courseCues: courseCuesSchema,
  washoutDays: days.default(7).describe('An episode that begins this many days after the last dose still counts.'),
  measurements: z.array(measurement).default([]).describe('Laboratory values to plot.'),
  treatments: z
    .array(z.strictObject({ name: entryName, terms, codes }))
    .default([])
    .describe('Procedures and drugs that treat the event.'),
  form: formSchema,
  guideline: z.string().default('').describe('The case definition, in Markdown. A new study starts with it.'),
};

/** A whole definition, with everything that it extends merged in. */
export const definitionSchema = z.strictObject(definition);

/** A definition as it is written: it may leave to its parents whatever it does not change. */
export const definitionFileSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal(1, 'This definition is of another format. It may need a newer Chartlight').optional(),
  extends: z
    .union([name, z.array(name)])
    .optional()
    .describe('Ids of shipped definitions or parts, or paths from this file. Later ones override earlier ones.'),
  ...definition,
  id: definition.id.optional(),
  title: definition.title.optional(),
  drug: drug.partial({ name: true }).optional(),
  event: event.partial({ name: true }).optional(),
});

export type Definition = z.infer<typeof definitionSchema>;
export type DefinitionFile = z.input<typeof definitionFileSchema>;
export type CodeLists = Definition['drug']['codes'];
