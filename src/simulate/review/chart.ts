import { hashUnit } from '../../core/random';
import type { Timeline } from '../../core/timeline/timeline';
import { atShare, Chance } from '../chance';
import { HYPOTENSION, SKIN_ERUPTION } from '../temporal/families';
import { leadUp, type TrueAde } from '../temporal/lead-up';
import { writeNotes, type Basis } from './notes';
import { OTHER_ILLNESSES } from './phrases/illnesses';
import { drawStory, PLOTS } from './plots';
import { writeRecords } from './records';
import { isCase, type Encounter, type Period, type Story } from './story';
import { encounterFor } from './turns';

export interface ChartRequest {
  seed: number;
  /** Which of the seed's patients, from 0. */
  index: number;
  /** The mean number of notes per chart. */
  notes: number;
}

export interface SimulatedChart {
  timeline: Timeline;
  verdict: 'case' | 'non-case';
  /** The kind of story, such as "injury". */
  plot: string;
  basis: Basis[];
  /** Other adverse events, which show only in the codes and orders. */
  ades: TrueAde[];
}

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
const OTHER_ADES = [HYPOTENSION, SKIN_ERUPTION];
const NOTES_PER_UNRELATED_ILLNESS = 90;

/** One flagged chart and the truth behind it. The same request always gives the same chart. */
export function simulateChart({ seed, index, notes: meanNotes }: ChartRequest): SimulatedChart {
  const chance = new Chance(seed, 'chart', index);
  // Steps of the golden ratio spread evenly, so that even a small study has each plot in its share.
  const plot = atShare(PLOTS, (hashUnit(seed, 'plots') + index * GOLDEN_RATIO) % 1);
  const story = drawStory(plot, chance);
  const count = Math.round(meanNotes * chance.factor(0.35));
  const span = spanOf(story, count);
  const unrelated = unrelatedIllnesses(story, span, Math.floor(count / NOTES_PER_UNRELATED_ILLNESS), chance);
  const { notes, basis } = writeNotes(story, { count, span, unrelated }, chance);
  const others = OTHER_ADES.filter(() => chance.happens(0.6)).map((family) =>
    leadUp(family, chance.happens(0.4) ? family.ades[0] : undefined, chance.between(span.from + 90, span.to), chance),
  );
  const events = [...writeRecords(story, span, unrelated, chance), ...others.flatMap(({ events }) => events), ...notes];
  return {
    timeline: { format: 1, patient: `SIM-${`${index + 1}`.padStart(4, '0')}`, events },
    verdict: isCase(story) ? 'case' : 'non-case',
    plot: plot.name,
    basis,
    ades: others.flatMap(({ ades }) => ades),
  };
}

/** A chart with more notes also covers more years. */
function spanOf({ index, encounters, visits }: Story, notes: number): Period {
  const margin = Math.min(120 + 2 * notes, 1000);
  const last = Math.max(...encounters.map(({ discharge }) => discharge), ...visits.map(({ day }) => day));
  return { from: index.day - margin, to: last + margin };
}

function unrelatedIllnesses(story: Story, span: Period, count: number, chance: Chance): Encounter[] {
  const all = [story.index, ...story.encounters];
  const known = all.length;
  for (let i = 0; i < count; i++) {
    const onset = chance.between(span.from, span.to - 10);
    const clear = [...all, ...story.visits].every(({ day }) => Math.abs(day - onset) > 35);
    if (clear) all.push(encounterFor(chance.pick(OTHER_ILLNESSES), onset, chance));
  }
  return all.slice(known);
}
