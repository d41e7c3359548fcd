import { UserError } from '../../core/errors';
import { kindOf } from '../../core/timeline/values';
import { MAPPED_FIELDS, TABLE_KINDS, type Mapping } from '../../exchange/clinical/mapping';
import { columnKey } from '../../exchange/table/table';

/** Reads `[TABLE:]FIELD=COLUMN` or `[TABLE:]kind=KIND`. */
export function parseMapping(text: string): Mapping {
  const [, table, written = '', value] = /^(?:([^=]+):)?([^:=]+)=(.*)$/s.exec(text) ?? [];
  const key = columnKey(written);
  const field = MAPPED_FIELDS.find((name) => columnKey(name) === key);
  if (field) return { table, columns: { [field]: value.trim() } };
  if (key !== 'kind')
    throw new UserError(
      `--map ${text}: write FIELD=COLUMN, where FIELD is kind or one of ${MAPPED_FIELDS.join(', ')}.`,
    );
  const kind = columnKey(value) === 'skip' ? 'skip' : kindOf(value);
  if (!kind) throw new UserError(`--map ${text}: the kind must be one of ${TABLE_KINDS.join(', ')}.`);
  return { table, kind };
}
