import { seededRandom, shuffled } from '../random';
import type { Sample, SampleDesign } from './sample';

/** A patient who can be drawn. */
export interface Candidate {
  patient: string;
  flagged: boolean;
  /** The paper's score with equal weights, which owes nothing to any label. */
  score: number;
  /** Each method's call, as a 1 or a 0. */
  calls: string;
}

/** A patient belongs to the first of these that fits. */
const STRATA: Record<SampleDesign, { name: string; holds(candidate: Candidate): boolean }[]> = {
  random: [{ name: 'Everyone', holds: () => true }],
  stratified: [
    { name: 'Flagged, score 6 or more', holds: ({ flagged, score }) => flagged && score >= 6 },
    { name: 'Flagged, score 3 to under 6', holds: ({ flagged, score }) => flagged && score >= 3 },
    { name: 'Flagged, score under 3', holds: ({ flagged }) => flagged },
    { name: 'Not flagged, score above 0', holds: ({ score }) => score > 0 },
    { name: 'Not flagged, score 0', holds: () => true },
  ],
};

/** The strata that have patients, each in a random order that fixes every later wave. */
export function stratify(
  candidates: Candidate[],
  design: SampleDesign,
  seed: number,
  number: number,
): Sample['strata'] {
  const strata: Sample['strata'] = STRATA[design].map(({ name }) => ({ name, members: [] }));
  for (const candidate of shuffled(candidates, seededRandom(seed, 'sample', number))) {
    const stratum = STRATA[design].findIndex(({ holds }) => holds(candidate));
    strata[stratum].members.push({ patient: candidate.patient, calls: candidate.calls });
  }
  return strata.filter(({ members }) => members.length > 0);
}

/**
 * How many of `charts` each stratum gets: in proportion to the square root of its size, so that a small stratum is
 * still measured. Charts are dealt one by one (Adams's method), so a larger total never takes one from a stratum.
 * Verdicts play no part, which keeps estimates from several waves unbiased.
 */
export function allocate(sizes: number[], charts: number): number[] {
  const shares = sizes.map(() => 0);
  const claim = (i: number): number => (shares[i] < sizes[i] ? Math.sqrt(sizes[i]) / shares[i] : 0);
  for (let dealt = 0; dealt < charts; dealt++) {
    const next = sizes.reduce((best, _, i) => (claim(i) > claim(best) ? i : best), 0);
    if (claim(next) === 0) break;
    shares[next]++;
  }
  return shares;
}

/** The sample with up to `charts` more, mixed so that a chart's place in the queue does not betray its stratum. */
export function withWave(sample: Sample, charts: number): Sample {
  const drawn = new Set(sample.waves.flat());
  const sizes = sample.strata.map(({ members }) => members.length);
  const wave = allocate(sizes, drawn.size + charts)
    .flatMap((share, i) => sample.strata[i].members.slice(0, share))
    .map(({ patient }) => patient)
    .filter((patient) => !drawn.has(patient));
  const random = seededRandom(sample.seed, 'wave', sample.number, sample.waves.length);
  return { ...sample, waves: [...sample.waves, shuffled(wave, random)] };
}
