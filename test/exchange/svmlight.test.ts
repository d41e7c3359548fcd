import { join } from 'node:path';
import { expect, test } from 'vitest';
import { denseRows } from '../../src/core/learn/matrix';
import { readSvmlight, svmlightText } from '../../src/exchange/svmlight';
import { scratch } from '../support/scratch';
import { syntheticRows } from '../support/synthetic-rows';

const read = (text) => readSvmlight(join(scratch({ 'rows.svm': text }), 'rows.svm'));

test('reads comments, query ids, any line ending, unsorted features and rows without any', async () => {
  const { matrix, labels } = await read('\ufeff# made by hand\r\n+1 qid:3 2:-1e-2\t0:4 # first\r\n\r\n-1\r0.0 1:0 2:7');
  expect([...labels]).toEqual([1, 0, 0]);
  expect(denseRows(matrix).flat()).toEqual([4, 0, -0.01, 0, 0, 0, 0, 0, 7]);
});

test('reads back what it wrote, one column further right', async () => {
  const written = syntheticRows({ rows: 30, columns: 6, density: 1, positives: 0.5 }, 1);
  const { matrix, labels } = await read(svmlightText(written));
  expect(labels).toEqual(written.labels);
  expect(denseRows(matrix).map((row) => row.slice(1))).toEqual(denseRows(written.matrix));
});

test.each([
  ['1 1:2\n2 1:2', 'line 2: a row starts with its label'],
  ['1 1:2 1:3', 'feature 1 is given twice'],
  ['1 1:0,5', 'index:value'],
  ['1 1:', 'index:value'],
  ['1 1:nan', 'index:value'],
  ['1 99999999999:1', 'past the limit'],
  ['# nothing\n', 'has no rows'],
])('refuses %j', (text, message) => expect(read(text)).rejects.toThrow(message));
