import { join } from 'node:path';
import type * as z from 'zod';
import { UserError } from '../core/errors';
import { parseJson } from '../core/json';
import { readText, unlessMissing } from './files';
import type { Study } from './study';

/** A file from a newer release, which is left as it is. */
export class NewerFormatError extends UserError {}

/** Reads a file of format 1 that Chartlight wrote in the study. Undefined when it is not there. */
export async function readStored<T>(
  { dir }: Pick<Study, 'dir'>,
  file: string,
  schema: z.ZodType<T>,
  remedy?: string,
): Promise<T | undefined> {
  const text = await unlessMissing(readText(join(dir, file)));
  return text === undefined ? undefined : parseStored(text, file, schema, remedy);
}

function parseStored<T>(
  text: string,
  file: string,
  schema: z.ZodType<T>,
  remedy = 'Restore it from a backup, or delete it.',
): T {
  const stored = parseJson(text, file) as { format?: number } | null;
  if ((stored?.format ?? 0) > 1)
    throw new NewerFormatError(`${file} was written by a newer Chartlight. Update Chartlight to use it.`);
  const parsed = schema.safeParse(stored);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  throw new UserError(`${file} is damaged${path.length ? ` at "${path.join('.')}"` : ''}: ${message}. ${remedy}`);
}

/** Undefined when the text is damaged or is something else. A newer format is still refused. */
export function parseIfSound<T>(text: string, file: string, schema: z.ZodType<T>): T | undefined {
  try {
    return parseStored(text, file, schema);
  } catch (error) {
    if (error instanceof UserError && !(error instanceof NewerFormatError)) return undefined;
    throw error;
  }
}
