import { normaliseCode } from '../../../core/detect/codes';
import { systemName } from '../../../core/timeline/systems';
import type { Coding, StructuredEvent } from '../../../core/timeline/timeline';
import { isStandard, systemByShape } from '../codings';
import type { Dictionary } from './dictionary';
import type { CodeColumn } from './layout';
import type { RowFields } from './row-fields';

type Kind = StructuredEvent['kind'];

/** Systems whose codes are whole numbers, to which a data frame adds ".0". */
const WHOLE = /^(omop|local|rxnorm|snomed|ndc|cpt)$/;
const PREFIXED = /^([a-z][\w|-]*):\s*(.+)$/i;

/** The codes in a row's `columns`, with what the dictionary adds, and the best name that the row gives. */
export function readCodes(
  fields: RowFields,
  columns: CodeColumn[],
  kind: Kind,
  dictionary: Dictionary,
): { codings: Coding[]; name: string } {
  const stated = systemName(fields.text('system'));
  const written: Coding[] = [];
  const meant: Coding[] = [];
  let [writtenName, meantName] = ['', ''];
  for (const source of columns) {
    const cell = fields.cell(source.column);
    if (!cell || cell === '0' || cell === '0.0') continue;
    const codings = codingsIn(cell, source, stated, kind);
    if (!codings.length) writtenName ||= cell;
    for (const coding of codings) {
      const meaning = dictionary.find(kind, source.system === 'i2b2' ? { system: 'i2b2', code: cell } : coding);
      meantName ||= meaning?.name ?? '';
      if (meaning && (kind === 'procedure' || !meaning.isProcedure)) meant.push(...meaning.codings);
      written.push(coding);
    }
  }
  // The dictionary knows the system of a code that was told only by its shape.
  const codings = written.map((coding) => {
    const same = meant.filter(({ code }) => normaliseCode(code) === normaliseCode(coding.code)).at(-1);
    return coding.system === 'omop' || coding.system === 'local' ? coding : (same ?? coding);
  });
  const isOmop = columns.some(({ system }) => system === 'omop');
  const name = isOmop ? meantName || ownName(fields, writtenName) : ownName(fields, writtenName) || meantName;
  return { codings: [...codings, ...meant], name };
}

/** A drug's generic name is added to a brand, since definitions cannot list every brand. */
function ownName(fields: RowFields, written: string): string {
  const isGeneric = (column: number): boolean => fields.planned.header.keys[column].includes('generic');
  const columns = fields.columns('name').filter((column) => fields.cell(column));
  const [best, generic] = [columns.find((column) => !isGeneric(column)), columns.find(isGeneric)];
  const name = best === undefined ? written : fields.cell(best);
  const added = generic === undefined ? '' : fields.cell(generic);
  if (name.toLowerCase().includes(added.toLowerCase())) return name;
  return name ? `${name} (${added})` : added;
}

/** None, if the cell holds a name. */
function codingsIn(cell: string, { system: implied, orName }: CodeColumn, stated: string, kind: Kind): Coding[] {
  const [, prefix, rest] = (cell.includes(':') && PREFIXED.exec(cell)) || [];
  if (prefix && (implied === 'i2b2' || isStandard(systemName(prefix))))
    return [{ system: systemName(prefix), code: rest }];
  // A spreadsheet in a European locale writes 578.9 as 578,9.
  const listed = kind === 'diagnosis' ? cell.replace(/^(\d{3}),(\d\d?)$/, '$1.$2').split(/\s*[,;|]\s*/) : [cell];
  const codings = listed.filter(Boolean).map((text): Coding => {
    const whole = text.endsWith('.0') && (WHOLE.test(implied ?? stated) || /^\d{6,}\./.test(text));
    const code = whole ? text.slice(0, -2) : text;
    const known = implied ?? (isStandard(stated) && stated !== 'icd' ? stated : undefined);
    return { system: known ?? systemByShape(code, kind) ?? (stated || undefined), code };
  });
  if (!orName || codings.every(({ code }) => systemByShape(code, kind))) return codings;
  return /^[\d.]+$/.test(cell) ? [{ system: stated || 'source', code: cell }] : [];
}
