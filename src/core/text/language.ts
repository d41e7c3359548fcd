import * as z from 'zod';
import { CONTEXTS, DRUG_STATUSES, SIGNATURE_PARTS } from './annotation';

export const termsSchema = z.array(z.string()).default([]);

/** Says outright that a mention is present, current or the patient's own, whatever its section implies. */
export const PLAIN = 'plain';

function cues<Effect extends z.ZodType<string>>(
  effect: Effect,
  description: string,
): z.ZodDefault<z.ZodArray<RuleSchema<Effect>>> {
  return z.array(ruleSchema(effect)).default([]).describe(description);
}

const rule = z.strictObject({
  about: z.string().optional().describe('A remark for whoever reads the file.'),
  direction: z
    .enum(['forward', 'backward', 'both'])
    .optional()
    .describe('Where its scope lies. Without one it applies only to the mentions inside the phrase.'),
  reach: z.int().min(0).optional().describe('The most words between the cue and a mention. Fillers are not counted.'),
  commas: z.boolean().optional().describe('False ends the scope at a comma.'),
  peek: z
    .int()
    .min(0)
    .optional()
    .describe('How many tokens at the end of the phrase are only looked at, and not taken.'),
  weak: z.boolean().optional().describe('Ignored inside a list that goes on to "or".'),
  unnamed: z.boolean().optional().describe('Applies only to events that are not named concepts.'),
  order: z.boolean().optional().describe('An instruction, which a condition turns into a plan.'),
  context: z.enum(CONTEXTS).optional().describe("The context that goes with a drug's status."),
  phrases: z.array(z.string()),
});

type RuleSchema<Effect extends z.ZodType<string>> = z.ZodObject<typeof rule.shape & { effect: z.ZodOptional<Effect> }>;

function ruleSchema<Effect extends z.ZodType<string>>(effect: Effect): RuleSchema<Effect> {
  const about = 'Without an effect, the phrase ends scopes that run in its direction, and hides shorter cues in it.';
  return rule.extend({ effect: effect.optional().describe(about) });
}

/** Cues compete only within their family: a longer phrase hides a shorter one inside it, and the nearest decides. */
const families = z.strictObject({
  assertion: cues(z.enum(['negated', 'uncertain']), 'Whether it is there.'),
  prospect: cues(z.enum(['hypothetical', PLAIN]), 'Whether it is only a risk or a warning.'),
  time: cues(z.enum(['historical', PLAIN]), 'Whether it belongs to the past.'),
  person: cues(z.enum(['other-person', PLAIN]), 'Whose it is.'),
  routine: cues(z.enum(['routine', PLAIN]), 'Whether it is an expected part of care.'),
  status: cues(z.enum(DRUG_STATUSES), 'Whether a drug is being taken.'),
  condition: cues(z.enum(['conditional']), 'Whether an order for a drug waits on something.'),
  signature: cues(z.enum(SIGNATURE_PARTS), 'What is written with a drug.'),
  link: cues(z.enum(['due-to', 'linked-to', 'after', 'causes', 'followed-by']), 'What ties an event to a cause.'),
  role: cues(z.enum(['indication']), 'Whether an event is what a drug treats.'),
  site: cues(z.string(), 'The body site of an event whose term gives none.'),
});

const section = z.strictObject({
  effect: z
    .enum([...CONTEXTS, ...DRUG_STATUSES])
    .optional()
    .describe('Holds for the mentions under the heading, unless their own sentence says otherwise.'),
  brief: z.boolean().optional().describe('When text follows on the same line, only its first sentence is meant.'),
  nested: z.boolean().optional().describe('A sub-heading, which leaves the section around it open.'),
  unnamed: rule.shape.unnamed,
  headings: z.array(z.string()),
});

/** The cues and section headings that the text engine reads by. See docs/text.md. */
export const languageSchema = z
  .strictObject({
    lists: z.record(z.string(), z.array(z.string())).default({}).describe('Lists that any phrase can use as <name>.'),
    cues: families.prefault({}),
    sections: z.array(section).default([]),
    inherent: z
      .array(z.strictObject({ effect: z.enum(CONTEXTS).optional(), phrases: z.array(z.string()) }))
      .default([])
      .describe('Words inside a given target that are its context, where no cue and no heading says otherwise.'),
    causesBesideEvent: z
      .array(z.strictObject({ name: z.string(), terms: termsSchema }))
      .default([])
      .describe('More terms for the other causes of these names, marked only in a sentence that names the event.'),
    titles: termsSchema.describe('Words whose full stop never ends a sentence.'),
    abbreviations: termsSchema.describe('Words whose full stop ends a sentence only before a capital.'),
    joiners: termsSchema.describe('Words that suggest a wrapped line when they end one.'),
    answers: termsSchema.describe("Words that answer a form's question."),
    fillers: termsSchema.describe("Words that do not count towards a cue's reach."),
    conjunctions: termsSchema.describe('Words that close a list.'),
    alternatives: termsSchema.describe('The conjunctions that keep a list under its negation.'),
  })
  .prefault({});

export type Language = z.infer<typeof languageSchema>;
export type Family = keyof Language['cues'];
export type CueRule = z.infer<typeof rule> & { effect?: string };
export type SectionRule = z.infer<typeof section>;
