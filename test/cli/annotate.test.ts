import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLI, cli } from '../support/cli';
import { scratch } from '../support/scratch';

const lines = (...notes: unknown[]) => notes.map((note) => `${JSON.stringify(note)}\n`).join('');
const parsed = (stdout: string) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

test('writes a line for each note, in order, with the signature on the mention', () => {
  const { stdout } = cli(
    ['annotate'],
    lines({ id: 'n1', text: 'Melena on Plavix 75 mg daily, due to Plavix.' }, { id: 7, text: '' }),
  );
  const [first, second] = parsed(stdout);
  expect(first.mentions.slice(0, 2)).toMatchObject([
    { start: 0, end: 6, concept: 'event', counts: true, context: [] },
    {
      start: 10,
      end: 16,
      concept: 'drug',
      counts: true,
      status: 'taking',
      strength: '75 mg',
      route: null,
      frequency: 'daily',
    },
  ]);
  expect(first.evidence).toEqual([
    { start: 0, end: 44, kind: 'co-mention' },
    { start: 0, end: 44, kind: 'causal' },
  ]);
  expect(second).toEqual({ id: 7, mentions: [], evidence: [] });
});

test('reads a file as people save it, with another definition', () => {
  const long = JSON.stringify({ id: 'a', text: `${'é\u2028'.repeat(200_000)}No myalgia` });
  const dir = scratch({ 'notes.jsonl': `\uFEFF${long}\r\n\r\n{"id": "b", "text": "Myalgia"}` });
  const notes = parsed(cli(['annotate', join(dir, 'notes.jsonl'), '--definition', 'statin-myopathy']).stdout);
  expect(notes.map(({ id, mentions: [{ start, counts }] }) => [id, start, counts])).toEqual([
    ['a', 400_003, false],
    ['b', 0, true],
  ]);
});

test('answers each line before the input ends', async () => {
  const child = spawn(process.execPath, [CLI, 'annotate']);
  child.stdin.write(lines({ id: 'a', text: 'Melena' }));
  const [answer] = await once(child.stdout, 'data');
  child.stdin.end();
  expect(JSON.parse(answer).id).toBe('a');
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test.each([
  ['{"id": "b", "text": "Mr Secret', 'Line 2 is not valid JSON.'],
  ['{"id": "b", "note": "Mr Secret"}', 'Line 2 needs "text"'],
  [
    '{"text": "Mr Secret", "targets": [{"start": 0, "end": 99, "concept": "event"}]}',
    'Line 2, target 1: "start" and "end"',
  ],
  [
    '{"text": "Mr Secret", "targets": [{"start": 0, "end": 2, "concept": "thing"}]}',
    '"concept" must be one of event, drug',
  ],
])('a bad line is named, its text is not quoted, and the lines before it are kept: %s', (bad, message) => {
  const { status, stdout, stderr } = cli(['annotate'], `${lines({ id: 'a', text: '' })}${bad}\n`);
  expect([status, parsed(stdout).length]).toEqual([1, 1]);
  expect(stderr).toContain(message);
  expect(stderr).not.toContain('Secret');
});
