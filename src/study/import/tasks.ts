import type { Job } from '../../core/job';
import { OpenQuestion, type Question } from '../../exchange/clinical/mapping';
import { importData, type ImportOptions } from './import-data';
import type { ImportSummary } from './summary';

export { warehouseSql } from './warehouse-sql';
export { writeBuckets } from './write-charts';

/** Imports, or comes back with the question that must be answered first. */
export async function importOrAsk(
  { dir, options }: { dir: string; options: ImportOptions },
  job: Job,
): Promise<{ summary: ImportSummary } | { question: Question }> {
  try {
    return { summary: await importData(dir, options, job) };
  } catch (error) {
    if (error instanceof OpenQuestion) return { question: error.question };
    throw error;
  }
}
