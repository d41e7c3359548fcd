import { expect, test } from 'vitest';
import { measuredValue } from '../../../src/core/timeline/values';

test.each(['1250.5', '1250,5', '1,250.5', '1.250,5', '1\u00a0250,5', '1.2505e3'])('%s is a number', (text) => {
  expect(measuredValue(text)).toBe(1250.5);
});

test.each(['1,250', '<0.1', '120/80', '1.2.3', '0x10'])('%s stays as written', (text) => {
  expect(measuredValue(text)).toBe(text);
});
