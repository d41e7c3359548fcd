import { join } from 'node:path';
import type * as z from 'zod';
import { UserError } from '../core/errors';
import { parseJson } from '../core/json';
import { readText, unlessMissing } from './files';
import type { Study } from './study';

export class NewerFormatError extends UserError {}

/** Reads a file of format 1 that Chartlight wrote in the study. Undefined when it is not there. */
export async function readStored<T>(study: Study, file: string, schema: z.ZodType<T>): Promise<T | undefined> {
  const text = await unlessMissing(readText(join(study.dir, file)));
  if (text === undefined) return undefined;
  const stored = parseJson(text, file) as { format?: number } | null;
  if ((stored?.format ?? 0) > 1)
    throw new NewerFormatError(`${file} was written by a newer Chartlight. Update to use it.`);
  const parsed = schema.safeParse(stored);
  if (!parsed.success) throw new UserError(`${file} is damaged. Restore it from a backup, or delete it.`);
  return parsed.data;
}
