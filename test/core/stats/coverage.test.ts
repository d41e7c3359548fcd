import { expect, it } from 'vitest';
import { population, sampleCoverage, testSetCoverage } from './simulation';

function expectNominal(coverage: Record<string, number>) {
  for (const [name, share] of Object.entries(coverage)) {
    expect(share, name).toBeGreaterThanOrEqual(0.93);
    expect(share, name).toBeLessThanOrEqual(0.97);
  }
}

it('covers the truth 93 to 97% of the time on a test set', () => {
  expectNominal(testSetCoverage(200, 2000));
});

it.each(['stratified', 'random'])('covers the truth 93 to 97% of the time on a %s sample in two waves', (design) => {
  expectNominal(sampleCoverage(population(0.02), design, [100, 100], 1000));
});
