import { stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { UserError } from '../../core/errors';
import { pick } from '../../core/learn/folds';
import type { Model } from '../../core/learn/model';
import { withoutSmallBranches } from '../../core/learn/tree-nodes';
import { readText, unlessMissing, writeWhole } from '../files';
import type { Study } from '../study';
import { modelText, parseModel, whyUnusable, type ExternalModel } from './model-file';
import { addModel, readHistory, readModel } from './store';
import type { StudyModel } from './train';

/** A fully grown tree has a leaf for single patients; an exported one has none for fewer draws than this. */
const LEAST_DRAWS = 10;
const MAX_MODEL_MB = 256;

export interface ExportOptions {
  path: string;
  /** The user has confirmed that the SVM's support vectors, which are patients' feature rows, may leave the study. */
  supportVectors?: boolean;
}

/** How many patients' feature rows the SVM of the model in use holds. A linear one holds none. */
export async function countSupportVectors(study: Study): Promise<number> {
  return supportVectorsOf((await ownModel(study)).fitted.methods.svm.model);
}

/** Writes the model in use for another study, without ids, labels, seed or per-patient values. */
export async function exportModel(
  study: Study,
  options: ExportOptions,
): Promise<{ path: string; methods: string[]; message: string }> {
  const { format, definition, features, simulated, seen, fitted } = await ownModel(study);
  const withSvm = options.supportVectors || supportVectorsOf(fitted.methods.svm.model) === 0;
  const scorers: ExternalModel['scorers'] = {};
  for (const name of withSvm ? (['svm', 'forest'] as const) : (['forest'] as const)) {
    scorers[name] = { model: impersonal(fitted.methods[name].model), calibration: fitted.methods[name].calibration };
  }
  const cases = seen.filter(({ isCase }) => isCase).length;
  const model: ExternalModel = {
    format,
    definition,
    features,
    simulated,
    kind: 'external',
    cases,
    nonCases: seen.length - cases,
    scorers,
  };

  const path = resolve(options.path);
  const present = await unlessMissing(readText(path));
  if (present && parseModel(present, basename(path))?.kind !== 'external') {
    throw new UserError(`${path} is already there and is not an exported model. Choose another name.`);
  }
  await writeWhole(path, modelText(model));
  const message = withSvm
    ? `Wrote the SVM and the forest to ${path}.`
    : `Wrote the forest to ${path}. The SVM was left out, because its support vectors are patients' feature values.`;
  return { path, methods: Object.keys(scorers), message };
}

/** Puts another study's exported model in use. Its outputs here are external scores. */
export async function importModel(study: Study, { path }: { path: string }): Promise<{ id: string; message: string }> {
  const name = basename(path);
  const fits = (await stat(path)).size <= MAX_MODEL_MB * 2 ** 20;
  const model = fits ? parseModel(await readText(path), name) : undefined;
  if (!model) throw new UserError(`${name} is not an exported Chartlight model, or is damaged.`);
  if (model.kind !== 'external') {
    throw new UserError(`${name} is a study's own model, which holds its labels. Export the model from that study.`);
  }
  const unusable = whyUnusable(model, study);
  if (unusable) throw new UserError(`The model in ${name} ${unusable}.`);

  const { id } = await addModel(study, model, 'imported');
  const caution =
    model.definition.version === study.definitionVersion
      ? ''
      : " Its study's copy of the definition differs from this one.";
  return { id, message: `The imported model is in use. Its outputs are external scores, not probabilities.${caution}` };
}

async function ownModel(study: Study): Promise<StudyModel> {
  const { current } = await readHistory(study);
  if (!current) throw new UserError('This study has no model yet.');
  const model = await readModel(study, current);
  if (model.kind !== 'trained')
    throw new UserError('The model in use was imported. Only a model trained here can be exported.');
  return model;
}

function supportVectorsOf(model: Model): number {
  return model.kind === 'svm' && model.svm.kernel.type === 'rbf' ? model.svm.vectors.length : 0;
}

function impersonal(model: Model): Model {
  if (model.kind === 'forest') {
    const trees = model.forest.trees.map((tree) => withoutSmallBranches(tree, LEAST_DRAWS));
    return { ...model, forest: { ...model.forest, seed: 0, trees } };
  }
  if (model.kind === 'score') return model;
  // Support vectors stand in the order of their patients' ids until they are sorted.
  const { vectors, coefficients } = model.svm;
  const order = [...vectors.keys()].sort(
    (a, b) => coefficients[a] - coefficients[b] || `${vectors[a]}`.localeCompare(`${vectors[b]}`),
  );
  return { ...model, svm: { ...model.svm, vectors: pick(vectors, order), coefficients: pick(coefficients, order) } };
}
