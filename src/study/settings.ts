import * as z from 'zod';
import { UserError } from '../core/errors';
import { parseHandWritten } from '../core/json';

export const SETTINGS_FILE = 'study.json';

export const QUEUE_ORDERS = ['random', 'likely', 'informative'] as const;
export type QueueOrder = (typeof QUEUE_ORDERS)[number];

/** `study.json`. Every setting has a default, and a misspelt one is an error rather than a silent default. */
export const settingsSchema = z.strictObject({
  $schema: z.string().optional(),
  format: z.literal(1, 'This study is of another format. It may need a newer Chartlight').default(1),
  title: z.string().optional().describe("Shown above the queue. The folder's name by default."),
  definition: z
    .union([z.string(), z.record(z.string(), z.unknown())])
    .optional()
    .describe('The id of a shipped definition, the path of a definition file, or a definition written in place.'),
  seed: z.int().default(1).describe('Decides the test set, the queue order, samples and models.'),
  simulated: z.boolean().default(false).describe('The charts are simulated, and every figure says so.'),
  engine: z.enum(['builtin', 'mljs']).default('builtin').describe('The engine that fits the SVM and the forest.'),
  targetPpv: z.number().gt(0).max(1).default(0.95).describe('The PPV that cut-offs are chosen to reach.'),
  adeCodes: z.array(z.string()).optional().describe('ICD-10 codes of the ADEs to model, in place of the usual 14.'),
  review: z
    .strictObject({
      order: z.enum(QUEUE_ORDERS).default('random').describe('Random, most likely first or most informative first.'),
      goldStandard: z.boolean().default(false).describe('Review blind: hide scores, probabilities and the finding.'),
      showScores: z.boolean().optional().describe('Overrides whether scores are hidden.'),
      showHighlights: z.boolean().default(true).describe('Whether mentions and evidence are marked in the chart.'),
    })
    .prefault({}),
});

export type Settings = z.infer<typeof settingsSchema>;
export type SettingsInput = z.input<typeof settingsSchema>;

/** The settings whose values are the author's own words, and are taken as they stand. */
const FREE_TEXT = new Set(['$schema', 'title', 'definition', 'adeCodes']);

export function parseSettings(text: string): Settings {
  const parsed = settingsSchema.safeParse(asMeant(parseHandWritten(text.trim() ? text : '{}', SETTINGS_FILE)));
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  throw new UserError(`${SETTINGS_FILE}: ${path.length ? `"${path.join('.')}": ` : ''}${message}`);
}

/** A blank is no setting, quotation marks do not make a number or a switch into text, and a choice may have capitals. */
function asMeant(typed: unknown): unknown {
  if (typeof typed === 'string') {
    const word = typed.trim().toLowerCase();
    return /^(true|false|-?(0|[1-9]\d*)(\.\d+)?)$/.test(word) ? JSON.parse(word) : word;
  }
  if (typeof typed !== 'object' || !typed || Array.isArray(typed)) return typed;
  const given = Object.entries(typed).filter(([, value]) => value !== null && value !== '');
  return Object.fromEntries(given.map(([name, value]) => [name, FREE_TEXT.has(name) ? value : asMeant(value)]));
}
