import { describe, expect, test } from 'vitest';
import { measureAgreement } from '../../../src/core/labels/agreement';
import type { LabelEvent } from '../../../src/core/labels/event';
import { disputes, goldLabels } from '../../../src/core/labels/gold';
import { auditTrail, historyFor } from '../../../src/core/labels/history';
import { parseVerdict } from '../../../src/core/labels/vocabulary';
import { event } from '../../support/labels';

/** "a ann case", "b ann undo a", "c cy ruling:case b": an id, a reviewer, what was done and what it supersedes. */
function events(...lines: string[]): LabelEvent[] {
  return lines.map((line) => {
    const [id, reviewer, what, ...supersedes] = line.split(' ');
    const [kind, verdict] = what === 'undo' ? [what] : what.includes(':') ? what.split(':') : ['verdict', what];
    return event(id, { reviewer, kind, verdict, supersedes } as Partial<LabelEvent>);
  });
}

test.each([
  ['case', false, ['a ann case']],
  ['case', false, ['a ann case', 'b bob case']],
  ['non-case', false, ['a ann case', 'b ANN non-case a']],
  ['case', false, ['a ann case', 'b ann non-case a', 'c ann undo b']],
  ['none', false, ['a ann case', 'b ann undo a']],
  ['non-case', false, ['a ann case', 'b ann unsure a', 'c ann undo b', 'd ann non-case b']],
  ['conflict', true, ['a ann case', 'b bob non-case']],
  ['conflict', true, ['a ann case', 'b bob unsure']],
  ['conflict', true, ['a ann case', 'b ann non-case']],
  ['unsure', true, ['a ann unsure']],
  ['non-case', false, ['a ann case', 'b bob unsure', 'c cy ruling:non-case']],
  ['unsure', false, ['a ann case', 'b bob non-case', 'c cy ruling:unsure']],
  ['conflict', true, ['a ann case', 'b bob non-case', 'c cy ruling:case', 'd cy undo c']],
  ['conflict', true, ['c cy ruling:case', 'd di ruling:non-case']],
])('the gold label is %s and a ruling is needed: %s, after %j', (outcome, disputed, lines) => {
  for (const history of [events(...lines), events(...lines).reverse()]) {
    const { labels, conflicts, unsure } = goldLabels(history, 't');
    expect(labels.get('p1')?.verdict ?? (conflicts.length ? 'conflict' : unsure.length ? 'unsure' : 'none')).toBe(
      outcome,
    );
    expect(disputes(history, 't').has('p1')).toBe(disputed);
    expect(goldLabels(history, 'other').labels.size).toBe(0);
  }
});

test('the audit trail follows what supersedes what, though the clock ran backwards', () => {
  const history = events('a ann case', 'b ann unsure a', 'c ann undo b', 'd ann non-case a');
  const trail = auditTrail(history.map((each, i) => ({ ...each, at: `202${9 - i}` })));
  expect(trail.map(({ id, status }) => `${id} ${status}`)).toEqual([
    'a replaced',
    'd standing',
    'b undone',
    'c standing',
  ]);
});

test("a colleague's answer is in a chart's history only while one's own stands", () => {
  const seen = (...lines: string[]) =>
    historyFor(events('a ann case', ...lines), 'p1', 'Bob').events.map(({ id }) => id);
  expect(seen()).toEqual([]);
  expect(seen('b bob unsure')).toEqual(['a', 'b']);
  expect(seen('b bob unsure', 'c bob undo b')).toEqual(['b', 'c']);
});

describe('agreement', () => {
  test('counts own verdicts, not rulings, and one name in any letter case', () => {
    const second = events('d Ann case', 'e bob case').map((each) => ({ ...each, patient: 'p2' }));
    const { pairs } = measureAgreement(
      [...events('a ann case', 'b bob non-case', 'c bob ruling:case'), ...second],
      't',
    );
    expect(pairs).toMatchObject([{ reviewers: ['Ann', 'bob'], charts: 2, agreement: 0.5, kappa: 0 }]);
    expect(pairs[0].table[0]).toEqual([1, 1, 0]);
  });

  test('span F1 matches each mark once', () => {
    const mark = (reviewer: string, start: number, end: number, note = 'n1') =>
      event(`${reviewer}${start}${note}`, {
        kind: 'span',
        reviewer,
        span: { action: 'cite', note, start, end, quote: '' },
      });
    const marks = [
      mark('ann', 0, 5),
      mark('ann', 10, 30),
      mark('bob', 0, 5),
      mark('bob', 10, 15),
      mark('bob', 20, 25),
      mark('bob', 0, 5, 'n2'),
    ];
    const { pairs } = measureAgreement([...events('a ann case', 'b bob case'), ...marks], 't');
    expect(pairs[0].spans).toEqual({ marks: [2, 4], exactF1: 2 / 6, overlapF1: 4 / 6 });
  });
});

test('verdicts are read as people type them, and doubts are not guessed', () => {
  expect([' CASE', 'Yes', '1', '1.0', 'TRUE'].map(parseVerdict)).toEqual(Array(5).fill('case'));
  expect(['Non case', 'non–case', 'Not a case', '0', 'no'].map(parseVerdict)).toEqual(Array(5).fill('non-case'));
  expect(['case?', '-1', '0.1', '2', 'n/a', ''].map(parseVerdict)).toEqual(Array(6).fill(undefined));
});
