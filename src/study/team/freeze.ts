import { createHash } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { UserError } from '../../core/errors';
import { disputes, goldLabels } from '../../core/labels/gold';
import { count } from '../../core/words';
import { goldCsv } from '../../exchange/labels/rows';
import { unlessMissing } from '../files';
import { safeFileName } from '../labels/file-names';
import { readEveryLabel } from '../labels/store';
import { resolveTarget } from '../labels/target';
import { readStored } from '../stored-json';
import { writeInStudy, type Study } from '../study';

const FOLDER = 'gold';

const frozenSchema = z
  .object({
    name: z.string(),
    /** The SHA-256 of the gold standard's CSV export, so that anyone can check a copy. */
    hash: z.string(),
    target: z.string(),
    frozenAt: z.string(),
    definitionVersion: z.string(),
    guidelineVersion: z.string(),
    guideline: z.string(),
    /** Charts that had answers, but no case or non-case that stood. */
    leftOut: z.array(z.string()),
    labels: z.array(
      z.object({ patient: z.string(), verdict: z.string(), chartHash: z.string(), events: z.array(z.string()) }),
    ),
  })
  .refine(({ hash, labels }) => hash === hashOf(labels));

type Frozen = z.infer<typeof frozenSchema>;

export interface FrozenSummary extends Pick<Frozen, 'name' | 'hash' | 'target' | 'frozenAt'> {
  cases: number;
  nonCases: number;
  leftOut: number;
}

export interface FreezeOptions {
  name: string;
  target?: string;
  /** Freeze although some charts still wait for a ruling. */
  leaveOutDisputes?: boolean;
}

/** Keeps the current gold standard under a name. What is frozen never changes, and a name is used once. */
export async function freezeGold(study: Study, options: FreezeOptions): Promise<FrozenSummary> {
  const [name, target] = [options.name.trim(), resolveTarget(study, options.target)];
  if (!name) throw new UserError('A frozen gold standard needs a name.');
  const events = await readEveryLabel(study);
  const waiting = disputes(events, target).size;
  if (waiting && !options.leaveOutDisputes) {
    throw new UserError(`Rulings are still needed for ${count(waiting, 'chart')}. Adjudicate, or leave disputes out.`);
  }
  const gold = goldLabels(events, target);
  const labels = [...gold.labels].map(([patient, { verdict, events }]) => ({
    patient,
    verdict,
    chartHash: events[0].chartHash,
    events: events.map(({ id }) => id),
  }));
  if (!labels.length) throw new UserError('There is nothing to freeze: no chart is a case or a non-case yet.');
  const hash = hashOf(labels);
  const earlier = await readStored(study, fileOf(name), frozenSchema);
  if (earlier?.hash === hash && earlier.target === target) return summarise(earlier);
  if (earlier) throw new UserError(`"${earlier.name}" is already frozen, with other labels. Choose a new name.`);

  const { definitionVersion, guidelineVersion, guideline } = study;
  const [frozenAt, leftOut] = [new Date().toISOString(), [...gold.conflicts, ...gold.unsure]];
  const frozen = { name, hash, target, frozenAt, definitionVersion, guidelineVersion, guideline, leftOut, labels };
  await writeInStudy(study, fileOf(name), `${JSON.stringify({ format: 1, ...frozen })}\n`);
  return summarise(frozen);
}

/** Refuses one whose labels no longer match its hash. */
export async function readFrozen(study: Study, name: string): Promise<Frozen> {
  const frozen = await readStored(study, fileOf(name), frozenSchema);
  if (!frozen) throw new UserError(`No gold standard is frozen under the name "${name}".`);
  return frozen;
}

export async function listFrozen(study: Study): Promise<FrozenSummary[]> {
  const files = ((await unlessMissing(readdir(join(study.dir, FOLDER)))) ?? []).filter((file) =>
    /^[^.].*\.json$/.test(file),
  );
  const all = await Promise.all(files.sort().map((file) => readStored(study, `${FOLDER}/${file}`, frozenSchema)));
  return all.flatMap((frozen) => (frozen ? [summarise(frozen)] : []));
}

function fileOf(name: string): string {
  return `${FOLDER}/${safeFileName(name.trim().normalize('NFC').toLowerCase())}.json`;
}

function hashOf(labels: { patient: string; verdict: string }[]): string {
  return createHash('sha256').update(goldCsv(labels)).digest('hex');
}

function summarise({ name, hash, target, frozenAt, labels, leftOut }: Frozen): FrozenSummary {
  const cases = labels.filter(({ verdict }) => verdict === 'case').length;
  return { name, hash, target, frozenAt, cases, nonCases: labels.length - cases, leftOut: leftOut.length };
}
