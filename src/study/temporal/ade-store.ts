import { readFileSync } from 'node:fs';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { AdeModel } from '../../core/detect/temporal/ade-model';
import { asAdeCode } from '../../core/detect/temporal/codes';
import type { History } from '../../core/detect/temporal/history';
import { forestSchema, forestToJson } from '../../core/learn/forest/json';
import { contentHash, decodeText, unlessMissing } from '../files';
import { readStored } from '../stored-json';
import { writeInStudy, type Study } from '../study';

const FOLDER = 'models/ade';

const recordSchema = z.object({
  format: z.literal(1),
  code: z.string(),
  simulated: z.boolean(),
  /** A hash of the charts, verdicts, seed and engine that it was trained from. */
  inputs: z.string(),
  positives: z.int(),
  negatives: z.int(),
  /** Of the out-of-fold probabilities. */
  auc: z.number().nullable(),
  /** The hash of the forest's file, which is large and is opened only for a patient who is not listed here. */
  forest: z.string(),
  patients: z.array(
    z.object({
      patient: z.string(),
      coded: z.boolean(),
      /** The `historyHash` that the estimate is for. */
      history: z.string(),
      probability: z.number().min(0).max(1),
      drivers: z.array(z.string()),
    }),
  ),
});

const modelSchema = z.object({
  format: z.literal(1),
  keys: z.array(z.string()),
  platt: z.object({ slope: z.number(), intercept: z.number() }),
  forest: forestSchema,
});

/** `models/ade/<code>.json`: what an ADE's model was trained on, and its estimate for each of those patients. */
export type AdeRecord = z.infer<typeof recordSchema>;

const recordFile = (code: string): string => `${FOLDER}/${code}.json`;
const forestFile = (code: string): string => `${FOLDER}/${code}.forest.json`;

export function historyHash({ coded, events }: History): string {
  return contentHash(JSON.stringify([coded, events]));
}

export async function storedCodes(study: Study): Promise<string[]> {
  const names = (await unlessMissing(readdir(join(study.dir, FOLDER)))) ?? [];
  return names
    .flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? [])
    .filter((code) => asAdeCode(code) === code)
    .sort();
}

export function readRecord(study: Study, code: string): Promise<AdeRecord | undefined> {
  return readStored(study, recordFile(code), recordSchema);
}

export async function isForestWhole(study: Study, record: AdeRecord): Promise<boolean> {
  const bytes = await unlessMissing(readFile(join(study.dir, forestFile(record.code))));
  return bytes !== undefined && contentHash(bytes) === record.forest;
}

/** Undefined when the file is missing, damaged or from another training. The next training puts that right. */
export function readModel(study: Study, record: AdeRecord): AdeModel | undefined {
  try {
    const bytes = readFileSync(join(study.dir, forestFile(record.code)));
    return contentHash(bytes) === record.forest ? modelSchema.parse(JSON.parse(decodeText(bytes))) : undefined;
  } catch {
    return undefined;
  }
}

export async function writeModel(study: Study, record: Omit<AdeRecord, 'forest'>, model: AdeModel): Promise<void> {
  const text = JSON.stringify({ format: 1, ...model, forest: forestToJson(model.forest) });
  await writeInStudy(study, forestFile(record.code), text);
  await writeInStudy(study, recordFile(record.code), JSON.stringify({ ...record, forest: contentHash(text) }));
}

export async function removeModel(study: Study, code: string): Promise<void> {
  for (const file of [recordFile(code), forestFile(code)]) await rm(join(study.dir, file), { force: true });
}
