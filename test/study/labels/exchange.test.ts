import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import type { SpanLabel } from '../../../src/core/labels/event';
import { currentState, spansOf } from '../../../src/core/labels/state';
import { withDatabase } from '../../../src/exchange/labels/sqlite';
import { exportLabels, type ExportOptions } from '../../../src/study/labels/export/export';
import { importLabels, type ImportOptions } from '../../../src/study/labels/import/import';
import { saveVerdicts, undoLast } from '../../../src/study/labels/record';
import { readLabels } from '../../../src/study/labels/store';
import type { Study } from '../../../src/study/study';
import { flaggedChart, label, NOTE, SITTING, studyOf, verdictsOf } from '../../support/labels';
import { scratch } from '../../support/scratch';

const exported = async (study: Study, options: ExportOptions) =>
  (await exportLabels(study, { ...options, out: join(scratch(), 'out') })).path;
const rowsOf = (path: string) =>
  Papa.parse<Record<string, string>>(readFileSync(path, 'utf8').trim(), { header: true }).data;
const importing = (
  study: Study,
  name: string,
  content: unknown,
  options: Partial<ImportOptions> = { reviewer: 'ann' },
) => importLabels(study, { ...options, path: join(scratch({ [name]: content }), name) });
const MELENA: SpanLabel = { action: 'cite', note: 'n1', start: 0, end: 6, quote: 'Melena' };

async function reviewed() {
  const study = await studyOf();
  const answers = { certainty: 'high', episodes: [{ onset: '2019-03-02', site: 'upper-gi' }, { barc: '3a' }] };
  await label(study, 'bob', 'p1', 'case', { comment: '=SECRET()', answers });
  await label(study, 'cy', 'p1', 'non-case');
  await label(study, '@di', 'p1', 'case', { ruling: true });
  await label(study, 'bob', 'p2', 'unsure');
  await label(study, 'bob', 'p2', 'case');
  await undoLast(study, 'bob');
  await label(study, 'bob', 'p3', 'case', { target: 'G44.4' });
  await saveVerdicts(study, [{ ...SITTING, reviewer: 'bob', patient: 'p1', span: MELENA }]);
  return study;
}

describe('export', () => {
  test('CSV has a row for each reviewer and chart, and no formula', async () => {
    const rows = rowsOf(await exported(await reviewed(), { format: 'csv', withText: true }));
    expect(rows.map((row) => Object.values(row).slice(0, 5).join())).toEqual([
      "p1,'@di,case,clopidogrel-bleeding,ruling",
      'p1,bob,case,clopidogrel-bleeding,verdict',
      'p1,cy,non-case,clopidogrel-bleeding,verdict',
      'p2,bob,unsure,clopidogrel-bleeding,verdict',
    ]);
    expect(rows[1]).toMatchObject({
      comment: "'=SECRET()",
      certainty: 'high',
      episode_1_site: 'upper-gi',
      episode_2_barc: '3a',
    });
  });

  test.each(['csv', 'audit', 'jsonl', 'sqlite', 'redcap', 'label-studio', 'brat'] as const)(
    '%s holds text only as needed or asked',
    async (format) => {
      const study = await reviewed();
      const content = async (withText: boolean) => {
        const path = await exported(study, { format, withText });
        const files = statSync(path).isFile()
          ? [path]
          : readdirSync(path, { recursive: true }).map((name) => join(path, `${name}`));
        return files.flatMap((file) => (statSync(file).isFile() ? readFileSync(file, 'latin1') : [])).join();
      };
      const bare = await content(false);
      expect(bare).not.toContain('SECRET');
      expect(bare.includes('Melena')).toBe(format === 'brat' || format === 'label-studio');
      expect(await content(true)).toContain('SECRET');
    },
  );

  test('the views of the SQLite file give the current state', async () => {
    await withDatabase(readFileSync(await exported(await reviewed(), { format: 'sqlite' })), (database) => {
      const query = (sql: string) => database.exec(sql)[0].values.map((row) => row.join(' '));
      expect(query('SELECT * FROM gold ORDER BY patient')).toEqual(['p1 clopidogrel-bleeding case', 'p3 G44.4 case']);
      expect(query("SELECT verdict FROM verdicts WHERE patient = 'p2'")).toEqual(['unsure']);
      expect(query('SELECT reviewer FROM rulings')).toEqual(['@di']);
      expect(query('SELECT note, start, "end" FROM marks')).toEqual(['n1 0 6']);
      expect(query('SELECT episode, field, value FROM episode_answers')).toEqual([
        '1 onset 2019-03-02',
        '1 site upper-gi',
        '2 barc 3a',
      ]);
    });
  });

  test('REDCap records fit their dictionary, and instances stay put when a reviewer joins', async () => {
    const study = await reviewed();
    const folder = await exported(study, { format: 'redcap' });
    const [dictionary, records] = ['dictionary.csv', 'records.csv'].map((name) => rowsOf(join(folder, name)));
    const fields = dictionary.map((row) => row['Variable / Field Name']);
    expect(Object.keys(dictionary[0])).toHaveLength(18);
    expect(Object.keys(records[0]).filter((name) => !/^redcap_|_complete$/.test(name))).toEqual(fields);
    for (const [i, field] of fields.entries()) {
      expect(field).toMatch(/^[a-z][0-9a-z_]*$/);
      const codes = dictionary[i]['Choices, Calculations, OR Slider Labels']
        .split(' | ')
        .map((choice) => choice.split(',')[0]);
      if (codes[0]) for (const record of records) expect(['', ...codes]).toContain(record[field]);
    }
    expect(records.filter((row) => row.redcap_repeat_instrument === 'episode')).toHaveLength(2);
    await label(study, 'ann', 'p1', 'case');
    expect(rowsOf(join(await exported(study, { format: 'redcap' }), 'records.csv'))).toEqual(
      expect.arrayContaining(records),
    );
  });

  test("never replaces the study's own files", async () => {
    const study = await reviewed();
    await expect(exportLabels(study, { format: 'sqlite', out: join(study.dir, 'labels/bob.sqlite') })).rejects.toThrow(
      /own data/,
    );
    await expect(exportLabels(study, { format: 'brat', out: study.dir })).rejects.toThrow(/not empty/);
  });

  test.skipIf(process.platform === 'win32')('writes into a pipe and through a link, and replaces neither', async () => {
    const [study, dir] = [await reviewed(), scratch({ file: '' })];
    const [pipe, link] = [join(dir, 'pipe'), join(dir, 'link')];
    execFileSync('mkfifo', [pipe]);
    symlinkSync('file', link);
    const [piped] = await Promise.all([
      readFile(pipe, 'utf8'),
      ...[pipe, link].map((out) => exportLabels(study, { format: 'gold', out })),
    ]);
    expect([piped, readFileSync(join(dir, 'file'), 'utf8')]).toEqual(Array(2).fill('patient,verdict\np1,case\n'));
    expect([lstatSync(pipe).isFIFO(), lstatSync(link).isSymbolicLink()]).toEqual([true, true]);
  });

  test('a mark whose note has changed is orphaned: left out, and said to be', async () => {
    const study = await reviewed();
    writeFileSync(join(study.dir, 'charts/0.timeline.json'), JSON.stringify(flaggedChart('p1', [`Addendum. ${NOTE}`])));
    const { path, warnings } = await exportLabels(study, { format: 'brat', out: join(scratch(), 'out') });
    expect(warnings).toContainEqual(expect.stringContaining('1 orphaned mark'));
    expect(readFileSync(join(path, 'bob/p1.ann'), 'utf8')).not.toContain('Evidence');
  });
});

describe.each(['csv', 'label-studio', 'brat'] as const)('the round trip through %s', (format) => {
  test('keeps reviewers, verdicts and rulings, and a second import adds nothing', async () => {
    const [study, copy] = [await reviewed(), await studyOf()];
    const path = await exported(study, { format, withText: true });
    await importLabels(copy, { path });
    const state = async (of: Study) =>
      [...currentState((await readLabels(of)).events).values()]
        .flat()
        .filter(({ verdict, target }) => verdict && target === study.definition.id)
        .map(({ patient, reviewer, kind, verdict, comment }) => [patient, reviewer, kind, verdict, comment].join())
        .sort();
    expect(await state(copy)).toEqual(await state(study));
    expect((await importLabels(copy, { path })).imported).toBe(0);
  });
});

describe.each(['label-studio', 'brat'] as const)('the round trip through %s', (format) => {
  test('keeps spans among emoji, CRLF and identical notes', async () => {
    const pieces = fc.array(
      fc.constantFrom('melena', '🩸', '👩‍⚕️', 'é', ' ', '\r\n', '\n', '\r', '\t', '\r\n\r\n', '\\n', '\u2028'),
      { maxLength: 8 },
    );
    const word = fc.constantFrom('x', '🩸');
    const kind = fc.constantFrom<Partial<SpanLabel>>(
      { action: 'cite' },
      { action: 'add', concept: 'other-cause' },
      { action: 'reject', concept: 'event' },
      { action: 'correct', concept: 'drug', reading: 'not-taking' },
    );
    const note = fc
      .tuple(pieces, word, pieces, word, pieces, kind)
      .map(([before, first, within, last, after, kind]) => {
        const [lead, quote] = [before.join(''), [first, ...within, last].join('')];
        return {
          text: lead + quote + after.join(''),
          span: { ...kind, start: lead.length, end: lead.length + quote.length, quote },
        };
      });
    await fc.assert(
      fc.asyncProperty(fc.array(note, { minLength: 1, maxLength: 4 }), async (some) => {
        const notes = [...some, some[0]];
        const chart = {
          'charts/a.timeline.json': flaggedChart(
            'Pa/"1"🩸',
            notes.map(({ text }) => text),
          ),
        };
        const [study, copy] = [await studyOf([], chart), await studyOf([], chart)];
        const spans = notes.map(({ span }, i) => ({ ...span, note: `n${i + 1}` }) as SpanLabel);
        await saveVerdicts(
          study,
          spans.map((span) => ({ ...SITTING, reviewer: 'ann', patient: 'Pa/"1"🩸', span })),
        );
        await importLabels(copy, { path: await exported(study, { format }) });
        const back = spansOf((await readLabels(copy)).events, 'Pa/"1"🩸', 'ann');
        expect(back.sort((a, b) => a.note.localeCompare(b.note))).toEqual(spans);
      }),
      { numRuns: 30 },
    );
  });
});

describe('importing a table', () => {
  test('reads it as people save it', async () => {
    const study = await studyOf();
    await importing(
      study,
      'a.csv',
      '\ufeffMy review\r\n\r\nVerdict;Patient ID\r\nYES; P1\r\n;p2\r\nNon case;p3\r\nno;p3\r\n',
    );
    expect(await verdictsOf(study, 'ann')).toEqual({ p1: 'case', p3: 'non-case' });
  });

  test.each([
    ['p9,case', /line 3: The study has no patient "p9"/],
    ['7,case', /It has "007".*leading zeros/],
    ['007,perhaps', /line 3: "perhaps" is not a verdict/],
    ['007,case\n007,unsure', /line 4: .*two different verdicts \(see also line 3\)/],
  ])('saves nothing when a row says %j, unless told to skip it', async (row, message) => {
    const [study, table] = [await studyOf(['p1', '007']), `patient,verdict\np1,case\n${row}\n`];
    await expect(importing(study, 'a.csv', table)).rejects.toThrow(message);
    expect(existsSync(join(study.dir, 'labels'))).toBe(false);
    const { skipped } = await importing(study, 'a.csv', table, { reviewer: 'ann', skipProblems: true });
    expect([skipped, await verdictsOf(study, 'ann')]).toEqual([[expect.stringMatching(message)], { p1: 'case' }]);
  });

  test("never files several people's answers, or a model's, under one name", async () => {
    const [study, table] = [await studyOf(), 'patient,verdict,reviewer\np1,case,bob\np2,case,cy\np3,case,PINES\n'];
    await expect(importing(study, 'a.csv', table)).rejects.toThrow(/are bob, cy, not "ann"/);
    await importing(study, 'a.csv', table, { reviewer: 'ann', from: 'cy' });
    expect(await verdictsOf(study, 'ann')).toEqual({ p2: 'case' });
    expect((await importing(study, 'a.csv', table, {})).reviewers).toEqual(['bob', 'cy']);
  });
});

describe("importing other tools' own files", () => {
  const NOTES = { 'charts/a.timeline.json': flaggedChart('p1', ['Seen today.', '🩸 Melena\r\nsince Monday.']) };
  const task = (value: object, more = {}) => ({
    id: 4,
    data: { patient_id: 'p1', text: '🩸 Melena\r\nsince Monday.' },
    annotations: [
      { completed_by: { email: 'ann@example.org' }, result: [{ type: 'labels', value }] },
      { completed_by: 2, was_cancelled: true, result: [{ type: 'choices', value: { choices: ['case'] } }] },
    ],
    predictions: [{ result: [{ type: 'choices', value: { choices: ['case'] } }] }],
    ...more,
  });
  const BLEED = { action: 'add', concept: 'event', note: 'n2', start: 3, end: 9, quote: 'Melena' };

  test.each([
    ['code points', { start: 2, end: 8, text: 'Melena', labels: ['Bleeding', 'Bleeding'] }],
    ['no offsets', { text: 'Melena', labels: ['GIB'] }],
  ])('Label Studio with %s', async (_, value) => {
    const study = await studyOf([], NOTES);
    await importing(study, 'a.json', [task(value)], { map: { gib: 'event' } });
    expect((await readLabels(study)).events).toMatchObject([
      { reviewer: 'ann@example.org', picked: 'import', span: BLEED },
    ]);
  });

  test.each([
    [task({ start: 3, end: 9, text: 'Melena', labels: ['event'] }), /task 4: The mark at 3 to 9 does not match/],
    [task({ text: 'Melena', labels: ['Cough'] }), /"Cough" means nothing in this study/],
    [task({ text: 'Melena', labels: ['event'] }, { data: {} }), /task 4: It names no patient/],
    [task({ start: 0, end: 6, labels: ['event'] }, { data: { patient: 'p1', text: 'Melena, edited' } }), /in no note/],
    [task({ choices: ['Yes'] }), /"Yes" is not a verdict/],
    [{ id: 1, text: 'JSON-MIN' }, /not a Label Studio export/],
  ])('Label Studio is refused with the cause (%#)', async (content, message) => {
    await expect(importing(await studyOf([], NOTES), 'a.json', [content])).rejects.toThrow(message);
  });

  test('a brat document named after its note, with a span across lines', async () => {
    const study = await studyOf([], NOTES);
    const ann = 'T1\tBleeding 2 8;9 14\tMelena since\nA1\tAssertion T1 Negated\nR1\tCause Arg1:T1 Arg2:T1\n';
    await importLabels(study, {
      reviewer: 'ann',
      path: scratch({ 'n2.txt': '🩸 Melena\nsince Monday.', 'n2.ann': ann }),
    });
    expect(spansOf((await readLabels(study)).events, 'p1')).toEqual([
      { ...BLEED, end: 16, quote: 'Melena\r\nsince', reading: 'negated' },
    ]);
  });

  test('exported offsets count code points, and CRLF as two in Label Studio and one in brat', async () => {
    const study = await studyOf([], NOTES);
    await saveVerdicts(study, [
      {
        ...SITTING,
        reviewer: 'ann',
        patient: 'p1',
        span: { ...MELENA, note: 'n2', start: 17, end: 23, quote: 'Monday' },
      },
    ]);
    const [{ data, annotations }] = JSON.parse(readFileSync(await exported(study, { format: 'label-studio' }), 'utf8'));
    const { start, end } = annotations[0].result[0].value;
    expect([...data.text].slice(start, end).join('')).toBe('Monday');
    for (const { from_name } of annotations[0].result) expect(data).toHaveProperty(from_name);
    const brat = join(await exported(study, { format: 'brat' }), 'ann/p1');
    const range = /(\d+) (\d+)/
      .exec(readFileSync(`${brat}.ann`, 'utf8'))!
      .slice(1)
      .map(Number);
    expect([...readFileSync(`${brat}.txt`, 'utf8')].slice(...range).join('')).toBe('Monday');
    expect([data.text.includes('\r'), range[0]]).toEqual([true, start - 1]);
  });
});
