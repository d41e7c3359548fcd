import * as z from 'zod';
import type { Features } from '../detect/analysis';
import { FEATURE_SETS, featureVector, type FeatureSet } from '../detect/feature-sets';
import { scoreOf } from '../detect/score';
import { forestSchema, forestToJson } from './forest/json';
import { scaled, scalingSchema } from './scaling';
import { decisionValue, svmSchema, svmSettingsSchema } from './svm/model';
import { voteOn } from './tree-nodes';

const set = z.enum(FEATURE_SETS);

const svmModel = z
  .object({ kind: z.literal('svm'), set, settings: svmSettingsSchema, scaling: scalingSchema, svm: svmSchema })
  .refine(({ scaling, svm }) => svm.vectors.every((vector) => vector.length === scaling.factors.length));

/** What turns a chart's features into a value that is higher for a case. */
export const modelSchema = z.discriminatedUnion('kind', [
  svmModel,
  z.object({ kind: z.literal('forest'), set, forest: forestSchema }),
  z.object({ kind: z.literal('score'), weights: z.array(z.number()).length(7) }),
]);

export type Model = z.infer<typeof modelSchema>;

export function modelToJson(model: Model): z.input<typeof modelSchema> {
  return model.kind === 'forest' ? { ...model, forest: forestToJson(model.forest) } : model;
}

/** Counts and days span four orders of magnitude, so an SVM is given their logarithms. */
export function svmRow(features: Features, set: FeatureSet): number[] {
  return featureVector(features, set).map((value) => Math.sign(value) * Math.log1p(Math.abs(value)));
}

/** An SVM's decision value, the forest's share of votes, or the score. */
export function valueOf(model: Model, features: Features): number {
  switch (model.kind) {
    case 'svm':
      return decisionValue(model.svm, scaled(model.scaling, svmRow(features, model.set)));
    case 'forest':
      return voteOn(model.forest, featureVector(features, model.set));
    case 'score':
      return scoreOf(features, { weights: model.weights, cutOff: 0 });
  }
}
