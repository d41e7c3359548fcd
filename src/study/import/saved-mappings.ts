import { join } from 'node:path';
import * as z from 'zod';
import { UserError } from '../../core/errors';
import { parseJson } from '../../core/json';
import { MAPPED_FIELDS, TABLE_KINDS } from '../../exchange/clinical/mapping';
import { readText, unlessMissing } from '../files';

export const MAPPINGS_FILE = 'import.json';

const schema = z.object({
  format: z.literal(1),
  patientIdentifier: z.string().optional(),
  tables: z.array(
    z.object({
      table: z.string(),
      header: z.array(z.string()),
      kind: z.enum(TABLE_KINDS).optional(),
      columns: z.partialRecord(z.enum(MAPPED_FIELDS), z.string()).optional(),
      order: z.enum(['day-first', 'month-first']).optional(),
      century: z.int().optional(),
    }),
  ),
});

/** What a study remembers of how its data is to be read. */
export type SavedMappings = z.infer<typeof schema>;

export async function readSavedMappings(dir: string): Promise<SavedMappings> {
  const text = await unlessMissing(readText(join(dir, MAPPINGS_FILE)));
  if (text === undefined) return { format: 1, tables: [] };
  const stored = parseJson(text, MAPPINGS_FILE) as { format?: number } | null;
  if (Number(stored?.format) > 1)
    throw new UserError(`${MAPPINGS_FILE} is from a newer Chartlight. Update Chartlight to import into this study.`);
  const parsed = schema.safeParse(stored);
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  throw new UserError(
    `${MAPPINGS_FILE}: "${path.join('.')}": ${message}. Correct the file, or delete it to be asked again.`,
  );
}
