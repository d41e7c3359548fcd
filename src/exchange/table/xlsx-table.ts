import readWorkbook from 'read-excel-file/node';
import { UserError } from '../../core/errors';
import { readBytes } from '../text-file';
import { cellOf, findHeader, floatCell, isBlank, type Table, type TableOptions } from './table';

/** A table for each sheet. A workbook is read whole: Excel holds a million rows at most. */
export async function openXlsx(path: string, options: TableOptions): Promise<Table[]> {
  const sheets = await readWorkbook(await readBytes(path), { trim: false }).catch(() => {
    throw new UserError(
      `${path} cannot be read as an Excel workbook. Save it as .xlsx, without a password, or as CSV.`,
    );
  });
  return sheets.map(({ sheet, data }) => {
    const grid = data.map((row) => row.map((value) => (typeof value === 'number' ? floatCell(value) : cellOf(value))));
    const { index, header } = findHeader(grid, options);
    const rows = grid
      .map((cells, i) => ({ line: i + 1, cells: header.map((_, column) => cells[column] ?? '') }))
      .filter(({ line, cells }) => line > index + 1 && !isBlank(cells));
    return { sheet, header, batches: () => [{ header, rows, problems: [] }] };
  });
}
