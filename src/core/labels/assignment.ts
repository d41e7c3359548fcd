import { compareText } from '../groups';
import { hash32, hashUnit } from '../random';
import { reviewerKey } from './reviewer';

export interface TeamPlan {
  reviewers: string[];
  /** The share of charts, from 0 to 1, that two reviewers read. */
  overlap: number;
  /** How many charts everyone reads. */
  calibration: number;
  seed: number;
}

export interface Assignment extends TeamPlan {
  /** Each reviewer's charts, in the order of `reviewers`. */
  shares: string[][];
}

/** Deals the charts out evenly, and the overlap evenly among the pairs of reviewers. */
export function assignCharts(patients: string[], plan: TeamPlan): Assignment {
  const dealt = patients
    .map((patient) => ({ patient, draw: hash32(plan.seed, 'assignment', patient) }))
    .sort((a, b) => a.draw - b.draw || compareText(a.patient, b.patient))
    .map(({ patient }) => patient);
  const calibration = dealt.splice(0, plan.calibration);
  const shares = plan.reviewers.map(() => [...calibration]);
  const readTwice = Math.round(plan.overlap * dealt.length);
  dealt.forEach((patient, turn) => {
    for (const reader of readersAt(turn, turn < readTwice, shares.length)) shares[reader].push(patient);
  });
  return { ...plan, shares };
}

/** A reviewer's charts among `patients`; undefined for someone who is not in the team. */
export function shareOf(assignment: Assignment, reviewer: string, patients: string[]): Set<string> | undefined {
  const { reviewers, shares, overlap, seed } = assignment;
  const reader = reviewers.findIndex((name) => reviewerKey(name) === reviewerKey(reviewer));
  if (reader < 0) return undefined;
  const [own, dealt] = [new Set(shares[reader]), new Set(shares.flat())];
  // A chart that came after the deal goes by its own hash, so that nobody's other charts move.
  const drawn = (patient: string): number[] =>
    readersAt(hash32(seed, 'reader', patient), hashUnit(seed, 'overlap', patient) < overlap, reviewers.length);
  return new Set(
    patients.filter((patient) => (dealt.has(patient) ? own.has(patient) : drawn(patient).includes(reader))),
  );
}

/** Round robin. The second reader sits one place further on in each round, which visits every pair. */
function readersAt(turn: number, twice: boolean, team: number): number[] {
  const first = turn % team;
  if (!twice || team < 2) return [first];
  return [first, (first + 1 + (Math.floor(turn / team) % (team - 1))) % team];
}

/** "20%" or "0.2". A bare number above 1 can only be a percentage. */
export function parseShare(text: string): number | undefined {
  const [, digits, percent] = /^\s*(\d*[.,]?\d+)\s*(%)?\s*$/.exec(text) ?? [];
  const number = Number(digits?.replace(',', '.'));
  const share = percent || number > 1 ? number / 100 : number;
  return share <= 1 ? share : undefined;
}
