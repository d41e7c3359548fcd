import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cleanPhrase } from '../../../src/core/definition/term-change';
import { openStudy } from '../../../src/study/study';
import { chart } from '../../core/detect/chart-script';
import { cli, cliJson } from '../../support/cli';
import { scratch } from '../../support/scratch';

function study(files: Record<string, unknown> = {}) {
  const onDrug = (patient: string, text: string) => ({
    ...chart(`2019-01-01 drug Plavix\n2019-03-04 [Clinic] ${text}`),
    patient,
  });
  return scratch({
    'study.json': { seed: 7 },
    'charts/a.timeline.json': onDrug('a', 'Has had the Red Runs since Monday.'),
    'charts/b.timeline.json': onDrug('b', 'Denies red runs.'),
    'charts/c.timeline.json': onDrug('c', 'Seen in the Epistaxis Suite.'),
    'charts/d.timeline.json': '{',
    ...files,
  });
}

test('a term is previewed without being saved, then saved under the same definition id', async () => {
  const dir = study();
  const add = ['definitions', 'add-term', 'red runs', '--as', 'gi bleed', '--study', dir];
  expect(cliJson(...add, '--dry-run')).toMatchObject({
    charts: 4,
    changed: 2,
    becomeCases: 1,
    unreadable: 1,
    saved: false,
  });
  expect((await openStudy(dir)).settings.definition).toBeUndefined();

  cliJson(...add);
  const { definition, settings } = await openStudy(dir);
  expect([definition.id, settings.seed]).toEqual(['clopidogrel-bleeding', 7]);
  expect(definition.event.concepts.find(({ name }) => name === 'GI bleed')).toMatchObject({
    site: 'gastrointestinal',
    terms: expect.arrayContaining(['red runs']),
  });
});

test('an excluded phrase is added beside earlier changes', async () => {
  const dir = study({ 'study.json': { definition: { extends: 'clopidogrel-bleeding', exclude: ['blood orange'] } } });
  expect(cliJson('definitions', 'exclude', 'epistaxis suite', '--study', dir)).toMatchObject({
    changed: 1,
    stopBeingCases: 1,
  });
  expect((await openStudy(dir)).settings.definition).toEqual({
    extends: ['clopidogrel-bleeding'],
    exclude: ['blood orange', 'epistaxis suite'],
  });
});

test('an unknown meaning is refused with the known ones', () => {
  expect(cli(['definitions', 'add-term', 'x', '--as', 'nothing', '--study', study()]).stderr).toMatch(
    /nothing named "nothing".*melena/,
  );
});

test('a selection becomes a term, unless it is a story or a pattern', () => {
  expect(cleanPhrase(' red\r\n runs. ')).toBe('red runs');
  for (const words of ['a b c d e f g h i', '{a|b}', '12/3']) expect(() => cleanPhrase(words)).toThrow(/^A term/);
});

test('UMLS rows become concepts, in a file that stays out of Git', async () => {
  const row = (cui: string, language: string, status: string, words: string, suppress = 'N') =>
    `${cui}|${language}|${status}|L1|PF|S1|Y|A1||||SRC|PT|1|${words}|0|${suppress}||`;
  const dir = study({
    'cuis.csv': 'CUI;Site\r\nc0000001;Gastrointestinal\r\n\r\nC0000009;\r\n',
    'MRCONSO.RRF': [
      row('C0000001', 'ENG', 'S', 'Red runs (finding)'),
      row('C0000001', 'ENG', 'P', 'Scarlet flux'),
      row('C0000001', 'FRE', 'P', 'Flux rouge'),
      row('C0000001', 'ENG', 'S', 'Old name', 'O'),
      row('C0000002', 'ENG', 'P', 'Monday'),
    ].join('\r\n'),
  });
  const result = cliJson(
    'definitions',
    'umls',
    join(dir, 'MRCONSO.RRF'),
    '--cuis',
    join(dir, 'cuis.csv'),
    '--study',
    dir,
  );
  expect(result).toEqual({ concepts: 1, terms: 2, missing: ['C0000009'] });
  expect((await openStudy(dir)).definition.event.concepts).toContainEqual({
    name: 'Scarlet flux',
    site: 'gastrointestinal',
    terms: ['red runs', 'scarlet flux'],
  });
  expect(readFileSync(join(dir, 'study.json'), 'utf8')).not.toMatch(/flux/i);
});
