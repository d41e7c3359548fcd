import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { UserError } from '../../core/errors';
import { ENGINES } from '../../core/learn/learner';
import { METHODS } from '../../core/learn/methods';
import { contentHash, decodeText, readText, unlessMissing } from '../files';
import { changeFile } from '../labels/locked-file';
import { NewerFormatError, parseIfSound } from '../stored-json';
import { studyFolder, writeInStudy, type Study } from '../study';
import { FORMAT, modelText, parseModel, type ModelFile } from './model-file';

/*
 * A model's file is named by its content and never changes. `history.json` lists the models and says which is in
 * use, and is replaced only after the file is whole, so a kill at any moment leaves the model before in use.
 */

const FOLDER = 'models';
const HISTORY_FILE = `${FOLDER}/history.json`;
const MODEL_NAME = /^verdicts-([0-9a-f]{16})\.json$/;
/** A write that was cut short leaves such a file. */
const LEFT_OVER = /^verdicts-[0-9a-f]{16}\.json\.\d+$/;
const LEFT_OVER_MS = 600_000;
/** Models that somebody asked for are all kept; of those trained in the background, only the latest few. */
const BACKGROUND_MODELS_KEPT = 3;

const entrySchema = z.object({
  id: z.string().regex(/^[0-9a-f]{16}$/),
  origin: z.enum(['trained', 'background', 'imported']),
  cases: z.int(),
  nonCases: z.int(),
  engine: z.enum(ENGINES).optional(),
  defaultMethod: z.enum(METHODS).optional(),
});

const historySchema = z.object({
  format: z.literal(FORMAT),
  current: entrySchema.shape.id.nullable(),
  /** The current model was chosen by hand, so only training by hand replaces it. */
  pinned: z.boolean(),
  /** Oldest first. */
  models: z.array(entrySchema),
});

export type HistoryEntry = z.infer<typeof entrySchema>;
export type History = z.infer<typeof historySchema>;
export type Stored<Model extends ModelFile = ModelFile> = Model & { id: string };

const NO_HISTORY: History = { format: FORMAT, current: null, pinned: false, models: [] };
const REMEDY = 'Retrain to replace it; no label is affected.';

export function modelPath(id: string): string {
  return `${FOLDER}/verdicts-${id}.json`;
}

export async function readHistory(study: Study): Promise<History> {
  const text = await unlessMissing(readText(join(study.dir, HISTORY_FILE)));
  const history = text === undefined ? NO_HISTORY : parseIfSound(text, HISTORY_FILE, historySchema);
  if (!history) throw new UserError(`${HISTORY_FILE} is damaged. ${REMEDY}`);
  return history;
}

/** A model is megabytes of JSON and is asked for after every verdict. */
let lastRead: { stamp: string; model: Stored } | undefined;

export async function readModel(study: Study, id: string): Promise<Stored> {
  const path = join(study.dir, modelPath(id));
  const file = await unlessMissing(stat(path));
  if (!file) throw new UserError(`The model ${modelPath(id)} is missing. ${REMEDY}`);
  const stamp = [path, file.size, file.mtimeMs].join();
  if (lastRead?.stamp === stamp) return lastRead.model;

  const text = await readText(path);
  const model = parseModel(text, modelPath(id));
  if (!model || contentHash(text.trim()) !== id)
    throw new UserError(`The model ${modelPath(id)} is damaged. ${REMEDY}`);
  lastRead = { stamp, model: { ...model, id } };
  return lastRead.model;
}

/** Stores a model and puts it in use. One trained in the background gives way to a model chosen meanwhile. */
export async function addModel<Model extends ModelFile>(
  study: Study,
  model: Model,
  origin: HistoryEntry['origin'],
): Promise<Stored<Model>> {
  const text = modelText(model);
  const id = contentHash(text);
  await readHistory(study).catch((error: unknown) => {
    if (error instanceof NewerFormatError) throw error;
  });
  await writeInStudy(study, modelPath(id), text);

  let dropped: HistoryEntry[] = [];
  await changeHistory(study, (history) => {
    const others = history.models.filter((entry) => entry.id !== id);
    const earlier = history.models.find((entry) => entry.id === id);
    const models = [...others, entryOf(id, model, origin === 'background' ? (earlier?.origin ?? origin) : origin)];
    const yields = origin === 'background' && history.pinned;
    const current = yields ? history.current : id;
    // An imported model that stands in until the study has its own is not pinned.
    const pinned = yields || (origin === 'imported' && others.some((entry) => entry.origin !== 'imported'));
    dropped = models
      .filter((entry) => entry.origin === 'background' && entry.id !== current)
      .slice(0, 1 - BACKGROUND_MODELS_KEPT);
    return { format: FORMAT, current, pinned, models: models.filter((entry) => !dropped.includes(entry)) };
  });
  await tidy(study, dropped);
  return { ...model, id };
}

/** Changes the history under its lock. A damaged one is first rebuilt from the models in the folder. */
export async function changeHistory(study: Study, change: (history: History) => History): Promise<void> {
  await studyFolder(study, FOLDER);
  await changeFile(join(study.dir, HISTORY_FILE), async (bytes) => {
    const history = bytes && parseIfSound(decodeText(bytes), HISTORY_FILE, historySchema);
    const next = change(history ?? (bytes ? await rebuildHistory(study) : NO_HISTORY));
    return new TextEncoder().encode(`${JSON.stringify(next, null, 2)}\n`);
  });
}

/** When a model's file was last written; undefined when it is gone. */
export async function savedAt(study: Study, id: string): Promise<Date | undefined> {
  return (await unlessMissing(stat(join(study.dir, modelPath(id)))))?.mtime;
}

function entryOf(id: string, model: ModelFile, origin: HistoryEntry['origin']): HistoryEntry {
  if (model.kind === 'external') return { id, origin: 'imported', cases: model.cases, nonCases: model.nonCases };
  const cases = model.seen.filter(({ isCase }) => isCase).length;
  const { engine, defaultMethod } = model.fitted;
  return { id, origin, cases, nonCases: model.seen.length - cases, engine, defaultMethod };
}

async function rebuildHistory(study: Study): Promise<History> {
  const found: { entry: HistoryEntry; time: number }[] = [];
  for (const name of await readdir(join(study.dir, FOLDER))) {
    const id = MODEL_NAME.exec(name)?.[1];
    const model = id && (await readModel(study, id).catch(() => undefined));
    if (model) found.push({ entry: entryOf(id, model, 'trained'), time: Number(await savedAt(study, id)) });
  }
  return { ...NO_HISTORY, models: found.sort((a, b) => a.time - b.time).map(({ entry }) => entry) };
}

async function tidy(study: Study, dropped: HistoryEntry[]): Promise<void> {
  const doomed = dropped.map(({ id }) => join(study.dir, modelPath(id)));
  for (const name of await readdir(join(study.dir, FOLDER))) {
    const path = join(study.dir, FOLDER, name);
    const file = LEFT_OVER.test(name) && (await unlessMissing(stat(path)));
    if (file && Date.now() - file.mtimeMs > LEFT_OVER_MS) doomed.push(path);
  }
  // A file that another program holds open is no reason to fail a training that succeeded.
  await Promise.allSettled(doomed.map((path) => rm(path)));
}
