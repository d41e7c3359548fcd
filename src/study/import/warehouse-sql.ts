import { cohortSql, type SqlOptions } from '../../exchange/clinical/sql/cohort-sql';
import { loadDefinition } from '../definition';
import { openStudy } from '../study';

export interface WarehouseOptions extends SqlOptions {
  /** The study whose definition is used. */
  study?: string;
  /** Or a shipped definition's id, or the path of a definition file. */
  definition?: string;
}

export async function warehouseSql({ study, definition, ...options }: WarehouseOptions): Promise<string> {
  return cohortSql(study ? (await openStudy(study)).definition : await loadDefinition(definition, '.'), options);
}
