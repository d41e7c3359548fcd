import { expect, test } from 'vitest';
import { dayOf } from '../../src/core/timeline/dates';
import type { StructuredEvent } from '../../src/core/timeline/timeline';
import { simulateTemporalChart, TEMPORAL_PATIENTS } from '../../src/simulate/temporal/chart';

/** Table 1 of the temporality paper: positives, and positives plus negatives. */
const PAPER = {
  'D64.2': [113, 4347],
  'G24.0': [16, 60],
  'G44.4': [31, 1133],
  'G62.0': [19, 386],
  'I95.2': [38, 518],
  'L27.0': [174, 465],
  'L27.1': [58, 465],
  'O35.5': [334, 707],
  'T78.2': [136, 1603],
  'T78.3': [147, 1595],
  'T78.4': [984, 1596],
  'T80.8': [353, 412],
  'T88.6': [53, 660],
  'T88.7': [472, 749],
};

const patients = Array.from({ length: TEMPORAL_PATIENTS }, (_, index) => {
  const { timeline, ades } = simulateTemporalChart(1, index);
  const [diagnosis, ...others] = timeline.events as StructuredEvent[];
  const daysBefore = (name: string) =>
    others.filter((event) => event.name === name).map(({ date }) => dayOf(diagnosis.date!) - dayOf(date!));
  return { code: diagnosis.code!, ades, amoxicillin: daysBefore('amoxicillin'), linezolid: daysBefore('linezolid') };
});
const coded = (prefix: string) => patients.filter(({ code }) => code.startsWith(prefix));
const share = <T>(items: T[], holds: (item: T) => boolean) => items.filter(holds).length / items.length;

test.each(Object.entries(PAPER))("%s has the paper's positives, in its family's largest total", (code, [positives]) => {
  const family = code.slice(0, 3);
  const totals = Object.entries(PAPER).flatMap(([other, [, total]]) => (other.startsWith(family) ? total : []));
  expect([coded(code).length, coded(family).length]).toEqual([positives, Math.max(...totals)]);
});

test('an immediate effect shows in the last days, and not in everyone', () => {
  const recent = ({ amoxicillin }) => amoxicillin.some((days) => days <= 3);
  expect(share(coded('T78.4'), recent)).toBeGreaterThan(0.35);
  expect(share(coded('T78.4'), recent)).toBeLessThan(0.6);
  expect(share(coded('T78.1'), recent)).toBeLessThan(0.1);
});

test('a cumulative effect shows in repeated doses, which others also have now and then', () => {
  expect(share(coded('D64.2'), ({ linezolid }) => linezolid.length > 3)).toBeGreaterThan(0.2);
  expect(share(coded('D64.9'), ({ linezolid }) => linezolid.length > 3)).toBeLessThan(0.05);
  expect(share(coded('D64.9'), ({ linezolid }) => linezolid.length > 0)).toBeGreaterThan(0.2);
});

test('a few negatives really had the ADE', () => {
  const uncoded = share(coded('D64.9'), ({ ades }) => ades[0]?.code === 'D64.2' && !ades[0].coded);
  expect(uncoded).toBeGreaterThan(0.02);
  expect(uncoded).toBeLessThan(0.06);
});
