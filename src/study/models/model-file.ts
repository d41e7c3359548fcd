import * as z from 'zod';
import { featureNames, FEATURE_SETS } from '../../core/detect/feature-sets';
import { fittedMethodsSchema, fittedMethodsToJson } from '../../core/learn/methods';
import { modelSchema, modelToJson } from '../../core/learn/model';
import { plattSchema } from '../../core/learn/platt';
import { hash32 } from '../../core/random';
import { parseIfSound } from '../stored-json';
import type { Study } from '../study';

export const FORMAT = 1;

/** What a model is about, which decides where it may be used. */
const provenance = {
  format: z.literal(FORMAT),
  definition: z.object({ id: z.string(), version: z.string() }),
  /** Stands for the names and order of the features. */
  features: z.number(),
  simulated: z.boolean(),
};

const seenSchema = z.object({
  patient: z.string(),
  isCase: z.boolean(),
  /** Stands for the chart, its features and its corrections. */
  reading: z.number(),
});

/** Holds no time and nothing of the test set, so the same training data always gives the same bytes. */
const trainedSchema = z
  .object({ ...provenance, kind: z.literal('trained'), seen: z.array(seenSchema), fitted: fittedMethodsSchema })
  .refine(({ seen, fitted }) =>
    Object.values(fitted.methods).every(({ outOfFold }) => outOfFold.length === seen.length),
  );

const scorerSchema = z.object({ model: modelSchema, calibration: plattSchema });

/** A model as it travels between studies. */
const externalSchema = z.object({
  ...provenance,
  kind: z.literal('external'),
  cases: z.int(),
  nonCases: z.int(),
  scorers: z.partialRecord(z.enum(['svm', 'forest']), scorerSchema),
});

const fileSchema = z.discriminatedUnion('kind', [trainedSchema, externalSchema]);

export type SeenLabel = z.infer<typeof seenSchema>;
export type TrainedModel = z.infer<typeof trainedSchema>;
export type ExternalModel = z.infer<typeof externalSchema>;
export type ModelFile = TrainedModel | ExternalModel;
export type Provenance = Pick<ModelFile, keyof typeof provenance>;

const FEATURES = hash32(...FEATURE_SETS.flatMap(featureNames));

export function provenanceOf({ definition, definitionVersion, settings }: Study): Provenance {
  return {
    format: FORMAT,
    definition: { id: definition.id, version: definitionVersion },
    features: FEATURES,
    simulated: settings.simulated,
  };
}

/** Why a model must not be applied to this study's charts, as the end of a sentence; undefined when it may. */
export function whyUnusable(model: Provenance, study: Study): string | undefined {
  if (model.simulated && !study.settings.simulated) return 'was trained on simulated charts, and these are real';
  if (model.definition.id !== study.definition.id) {
    return `was trained for the definition "${model.definition.id}", and this study uses "${study.definition.id}"`;
  }
  return model.features === FEATURES ? undefined : 'was trained on the features of another release of Chartlight';
}

export function modelText(model: ModelFile): string {
  if (model.kind === 'trained') return JSON.stringify({ ...model, fitted: fittedMethodsToJson(model.fitted) });
  const scorers = Object.entries(model.scorers).map(([name, scorer]) => [
    name,
    { ...scorer, model: modelToJson(scorer.model) },
  ]);
  return JSON.stringify({ ...model, scorers: Object.fromEntries(scorers) });
}

export function parseModel(text: string, name: string): ModelFile | undefined {
  return parseIfSound(text, name, fileSchema);
}
