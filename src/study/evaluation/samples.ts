import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { sampleSchema, type Sample } from '../../core/labels/sample';
import { unlessMissing } from '../files';
import { changeFile } from '../labels/locked-file';
import { readStored } from '../stored-json';
import { studyFolder, type Study } from '../study';

const FOLDER = 'samples';

/** The study's validation samples, oldest first. */
export async function readSamples(study: Study): Promise<Sample[]> {
  const files = (await unlessMissing(readdir(join(study.dir, FOLDER)))) ?? [];
  const samples = files
    .filter((file) => /^sample-\d+\.json$/.test(file))
    .map((file) => readStored(study, `${FOLDER}/${file}`, sampleSchema));
  return (await Promise.all(samples)).filter((sample) => sample !== undefined).sort((a, b) => a.number - b.number);
}

/** The patients of every validation sample, in the order in which they are to be reviewed. */
export async function samplePatients(study: Study): Promise<string[]> {
  return [...new Set((await readSamples(study)).flatMap((sample) => sample.waves.flat()))];
}

/** Changes a sample's file under its lock, so that two people who draw at once cannot lose each other's wave. */
export async function changeSample(
  study: Study,
  number: number,
  change: (stored: Sample | undefined) => Sample,
): Promise<void> {
  const file = `sample-${number}.json`;
  await changeFile(join(await studyFolder(study, FOLDER), file), async () => {
    const sample = change(await readStored(study, `${FOLDER}/${file}`, sampleSchema));
    return new TextEncoder().encode(`${JSON.stringify(sample)}\n`);
  });
}
