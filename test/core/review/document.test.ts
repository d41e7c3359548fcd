import { describe, expect, test } from 'vitest';
import { chartDocument, defaultView } from '../../../src/core/review/document';
import { evidenceItems, firstEvidence } from '../../../src/core/review/evidence-items';
import { bleedingChart, note, reviewed } from '../../support/charts';

const ROUTINE = 'Knee pain is better with exercise. Sleeps well. Blood pressure is at goal.\n'.repeat(12);
const routineNotes = (extra = '') =>
  Array.from({ length: 20 }, (_, i) => note(`2019-05-${10 + i}`, `${ROUTINE}${extra}`));
const view = (mode, expanded = []) => ({ mode, expanded, page: 0 });
const marked = ({ text, highlights }, tone) =>
  highlights.filter((h) => h.tone === tone).map(({ start, end }) => text.slice(start, end));

describe('the evidence view', () => {
  test('is the default for a long chart only, and never when highlights are hidden', async () => {
    const [short, long] = await Promise.all([
      reviewed(bleedingChart('1')),
      reviewed(bleedingChart('1', routineNotes())),
    ]);
    expect(
      [defaultView(short, true), defaultView(long, true), defaultView(long, false)].map(({ mode }) => mode),
    ).toEqual(['whole', 'evidence', 'whole']);
  });

  test('shows what decides the chart under its date and note type, and says how much is hidden', async () => {
    const { text, title } = chartDocument(await reviewed(bleedingChart('1', routineNotes())), view('evidence'), true);
    expect(text).toMatch(/4 March 2019\n(.*\n)+ED note\nCame in today feeling faint. GI bleed, likely due to Plavix/);
    expect(text).toContain('Start Plavix');
    expect(text).toContain('Hemoglobin 8.1 g/dL');
    expect(text).not.toContain('Knee pain');
    expect(title).toBe('Evidence (99% hidden)');
  });

  test('folds a copied-forward sentence into its first appearance', async () => {
    const chart = await reviewed(
      bleedingChart('1', routineNotes('History of a duodenal bleed in 2009, treated with clips.')),
    );
    const { text } = chartDocument(chart, view('evidence'), true);
    expect(text.match(/duodenal bleed/g)).toHaveLength(1);
    expect(text).toContain('(seen in 19 later notes)');
  });

  test('keeps a denial far from any episode one key away', async () => {
    const chart = await reviewed(
      bleedingChart('1', [...routineNotes(), note('2019-05-01', 'Seen for a rash.\nNo epistaxis.')]),
    );
    expect(chartDocument(chart, view('evidence'), true).text).not.toContain('epistaxis');
    expect(marked(chartDocument(chart, view('mentions'), true), 'muted')).toContain('epistaxis');
  });

  test("shows how a coded visit's note opens even when no word in it is known", async () => {
    const visit = [
      note('2019-04-20', 'The pillow was soaked crimson when he woke.'),
      { kind: 'diagnosis', date: '2019-04-20', system: 'icd10', code: 'R04.0' },
    ];
    const chart = await reviewed(bleedingChart('1', [...routineNotes(), ...visit]));
    expect(chartDocument(chart, view('evidence'), true).text).toContain('The pillow was soaked crimson');
  });

  test('opens a hidden note when asked to go there', async () => {
    const chart = await reviewed(bleedingChart('1', routineNotes()));
    const document = chartDocument(chart, view('evidence'), true, { event: 7, start: 0, end: 4 });
    expect(document.view.expanded).toEqual([7]);
    expect(document.text).toContain(ROUTINE);
  });
});

describe('highlights', () => {
  test('mark each kind of thing, mute what does not count, and name the cue', async () => {
    const document = chartDocument(await reviewed(bleedingChart('1')), view('whole'), true);
    expect(marked(document, 'event')).toEqual(['GI bleed', expect.stringContaining('K92.2')]);
    expect(marked(document, 'drug')).toContain('Plavix');
    expect(marked(document, 'evidence')).toContain('GI bleed, likely due to Plavix.');
    expect(marked(document, 'muted')).toEqual(['hematuria']);
    expect(document.highlights.find(({ tone }) => tone === 'muted')!.details[0]).toBe(
      'Denied or ruled out, because of “Denies”.',
    );
  });

  test('leave no trace when they are hidden', async () => {
    const document = chartDocument(await reviewed(bleedingChart('1', routineNotes())), view('evidence'), false);
    expect(document.highlights).toEqual([]);
    expect(document.text).toContain('Knee pain');
    expect(document.text).toContain('Diagnosis    ICD-10 K92.2\n');
  });
});

test('a chart opens at the first sign of the event, not at the first order', async () => {
  const chart = await reviewed(bleedingChart('1'));
  expect(chart.timeline.events[firstEvidence(evidenceItems(chart))!.source.event].date).toBe('2019-03-04');
});
