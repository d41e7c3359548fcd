import fc from 'fast-check';
import { parquetWriteBuffer } from 'hyparquet-writer';
import iconv from 'iconv-lite';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import writeXlsx from 'write-excel-file/node';
import { CsvRows } from '../../../src/exchange/table/csv-rows';
import { readTable } from '../../../src/exchange/table/read-table';
import { lines } from '../../support/importing';
import { scratch } from '../../support/scratch';

async function read(content: string | Uint8Array, name = 'table.csv') {
  const [rows, problems, numbers] = [[] as string[][], [] as number[], [] as number[]];
  const path = join(scratch({ [name]: content }), name);
  for await (const batch of readTable(path, { isHeader: (cells) => cells.includes('id') })) {
    rows.push(...batch.rows.map((row) => row.cells));
    numbers.push(...batch.rows.map((row) => row.line));
    problems.push(...batch.problems.map((problem) => problem.line));
  }
  return { rows, problems, numbers };
}

const ROWS = [
  ['007', '2019-03-04', 'Méléna, “dark”; 5 µg'],
  ['8', '2019-03-05', 'said "stop"\nthen left'],
];
const csv = (config = {}) => Papa.unparse([['id', 'date', 'text'], ...ROWS], { newline: '\n', ...config });

test.each<[string, string | Uint8Array]>([
  ['commas', csv()],
  ['semicolons and CRLF', csv({ delimiter: ';', newline: '\r\n' })],
  ['tabs', csv({ delimiter: '\t' })],
  ['bars and CR', csv({ delimiter: '|', newline: '\r' })],
  ['a space after each comma', csv({ delimiter: ', ', quotes: true })],
  ['backslashes before quotes', csv({ escapeChar: '\\' })],
  ['mixed line ends', csv().replace('\n', '\r\n')],
  ['a title and blank rows', `Extract, March\n\n${csv()}\n,,\n`],
  ['a byte order mark', `\ufeff${csv()}`],
  ['UTF-16', iconv.encode(csv(), 'utf-16le', { addBOM: true })],
  ['Windows-1252', iconv.encode(csv(), 'windows-1252')],
  ['gzip', gzipSync(csv())],
  ['JSON Lines', lines(...ROWS.map(([id, date, text]) => JSON.stringify({ id, date, text })))],
  [
    'a JSON list',
    JSON.stringify(
      ROWS.map(([id, date, text]) => ({ id, date, text })),
      null,
      2,
    ),
  ],
])('reads a table saved with %s', async (_, content) => {
  expect(await read(content)).toMatchObject({ rows: ROWS, problems: [] });
});

test.each(['windows-1252', 'utf-8'])('finds %s where the first megabyte is ASCII', async (encoding) => {
  const { rows } = await read(iconv.encode(`id,text\n1,${'x'.repeat(1_200_000)}\n2,café\n`, encoding));
  expect(rows[1]).toEqual(['2', 'café']);
});

test('keeps the digits of long ids and of codes in JSON and Parquet', async () => {
  expect((await read('{"id":9223372036854775807,"code":250.00}\n{"id":1,"late":true}\n', 't.jsonl')).rows).toEqual([
    ['9223372036854775807', '250.00', ''],
    ['1', '', 'true'],
  ]);
  const columnData = [
    { name: 'id', data: [-9223372036854775807n], type: 'INT64' as const },
    { name: 'when', data: [new Date('2019-03-04T23:30:00Z')], type: 'TIMESTAMP' as const },
    { name: 'value', data: [8.1], type: 'FLOAT' as const },
  ];
  expect((await read(new Uint8Array(parquetWriteBuffer({ columnData })), 't.parquet')).rows).toEqual([
    ['-9223372036854775807', '2019-03-04T23:30:00', '8.1'],
  ]);
});

test('finds the sheet that has the table', async () => {
  const date = { value: new Date('2019-03-04'), format: 'mm/dd/yy' };
  const data = [['Extract'], [], ['id', 'date', 'code'], ['007', date, 578.9]];
  const book = await writeXlsx([
    { sheet: 'Read me', data: [['Ask first']] },
    { sheet: 'Data', data },
  ]).toBuffer();
  expect(await read(book, 't.xlsx')).toMatchObject({ rows: [['007', '2019-03-04', '578.9']], numbers: [4] });
});

test('says so when a gzipped file is cut short', async () => {
  await expect(read(gzipSync(csv()).subarray(0, 60))).rejects.toThrow(/cut short/);
});

describe('a stray quotation mark costs only its own row', () => {
  test.each([
    ['that is never closed', ['2,2019-01-02,"open', '3,2019-01-03,c', '4,2019-01-04,d']],
    ['before a quoted cell', ['2,2019-01-02,"open', '3,2019-01-03,"c, c"', '4,2019-01-04,d']],
    ['inside a quoted cell', ['2,2019-01-02,"a "b" c', 'more, of, it"', '3,2019-01-03,c', '4,2019-01-04,d']],
    ['that an inch mark seems to close', ['2,2019-01-02,"open', '3,2019-01-03,c', '4,2019-01-04,cut of 2"']],
    ['in the first cell', ['"2,2019-01-02,b', '3,2019-01-03,c', '4,2019-01-04,cut of 2"']],
  ])('%s', async (_, rest) => {
    const { rows, problems } = await read(lines('id,date,text', '1,2019-01-01,a', ...rest));
    expect({ ids: rows.map(([id]) => id), problems }).toEqual({ ids: ['1', '3', '4'], problems: [3] });
  });
});

test('reads any well-formed table back, with its line numbers, wherever its chunks end', () => {
  const cell = fc.string({ unit: fc.constantFrom('a', ',', '"', '\n', ' ') }).map((text) => `x${text}x`);
  const table = fc.array(fc.tuple(cell, cell), { minLength: 1 });
  fc.assert(
    fc.property(table, fc.integer({ min: 1, max: 20 }), fc.constantFrom('\n', '\r\n'), (rows, size, newline) => {
      const text = Papa.unparse(rows, { newline });
      const reader = new CsvRows({ delimiter: ',', newline: '\n', escapeChar: '"' }, ['a', 'b'], 1);
      const batches = [];
      for (let at = 0; at < text.length; at += size) batches.push(reader.read(text.slice(at, at + size)));
      const found = [...batches, reader.read('', true)].flatMap((batch) => batch.rows);
      expect(found.map((row) => row.cells)).toEqual(rows);
      expect(found.at(-1)!.line).toBe(text.split('\n').length - rows.at(-1)!.join('').split('\n').length + 1);
    }),
  );
});
