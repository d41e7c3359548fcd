import { expect, it } from 'vitest';
import { percent, points, pValue } from '../../../src/core/evaluation/figures';

it('never rounds a figure to perfection or to nothing', () => {
  expect([0, 0.0001, 0.921, 0.9999, 1, null].map(percent)).toEqual(['0.0', '0.1', '92.1', '99.9', '100.0', 'n/a']);
  expect([0.0004, 0.0321].map(pValue)).toEqual(['<0.001', '0.032']);
});

it('signs a difference, unless it shows as zero', () => {
  expect([0.012, -0.004, -0.0001].map(points)).toEqual(['+1.2', '−0.4', '0.0']);
});
