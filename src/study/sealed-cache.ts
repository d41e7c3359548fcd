import { join } from 'node:path';
import { contentHash, readText } from './files';
import { writeInStudy, type Study } from './study';

/** A map kept under `.cache/`. It holds only for the engine that wrote it and for its `inputs`. */
export interface CacheFile {
  name: string;
  inputs: string;
}

function seal({ inputs }: CacheFile, body: string): string {
  return contentHash(`${ENGINE_VERSION} ${inputs} ${contentHash(body)}`);
}

/** Empty when the cache is absent, damaged, or made by another engine or from other inputs. */
export async function readSealed<Value>(study: Study, file: CacheFile): Promise<Map<string, Value>> {
  const [stored, body = ''] = (await readText(join(study.dir, '.cache', file.name)).catch(() => '')).split('\n', 2);
  return new Map(stored === seal(file, body) ? (JSON.parse(body) as [string, Value][]) : []);
}

/** A cache only saves time, so a study on a read-only or full disk goes on without it. */
export async function writeSealed<Value>(study: Study, file: CacheFile, cache: Map<string, Value>): Promise<void> {
  const body = JSON.stringify([...cache]);
  await writeInStudy(study, `.cache/${file.name}`, `${seal(file, body)}\n${body}`).catch(() => undefined);
}
