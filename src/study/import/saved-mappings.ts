import * as z from 'zod';
import { MAPPED_FIELDS, TABLE_KINDS } from '../../exchange/clinical/mapping';
import { readStored } from '../stored-json';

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
  const remedy = 'Correct the file, or delete it to be asked again.';
  return (await readStored({ dir }, MAPPINGS_FILE, schema, remedy)) ?? { format: 1, tables: [] };
}
