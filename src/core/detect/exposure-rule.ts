import type { Definition } from '../definition/schema';
import type { NoteReader } from '../text/annotation';
import type { Episode } from './analysis';
import { createCauseFinder } from './episodes/causes';
import { createDoubter, type Doubt } from './episodes/doubts';
import { groupOccurrences, type Occurrence } from './episodes/group';
import { createHintFinder, dateByHints } from './episodes/hints';
import { exposureOf, type Exposure } from './exposure/drugs';
import { isExposed, timingOf, type Timing } from './exposure/timing';
import type { ChartFacts } from './facts';

/** An episode with what it rests on. */
export interface Weighed {
  episode: Episode;
  occurrence: Occurrence;
  timing: Timing;
}

export interface RuleResult extends Exposure {
  /** In order of onset. */
  weighed: Weighed[];
  /** What was coded or described, and is not borne out. */
  dismissed: { occurrence: Occurrence; doubt: Doubt }[];
}

/** How many of the occurrences before it a code is compared with, which keeps the work linear. */
const COMPARED = 60;

/** The `exposure` rule: an episode begins on the drug or in its wash-out, and is not wholly put down to another cause. */
export function createExposureRule(definition: Definition, read: NoteReader): (chart: ChartFacts) => RuleResult {
  const hintsOf = createHintFinder(definition, read);
  const doubtOf = createDoubter(definition);
  const causeOf = createCauseFinder(definition, read);

  return (chart) => {
    const occurrences: Occurrence[] = [];
    const dismissed: RuleResult['dismissed'] = [];
    for (const occurrence of groupOccurrences(chart, definition.event.episodeDays)) {
      const hints = hintsOf(occurrence, chart);
      const doubt = doubtOf(occurrence, { chart, hints, earlier: occurrences.slice(-COMPARED) });
      dateByHints(occurrence, hints);
      if (doubt) dismissed.push({ occurrence, doubt });
      else occurrences.push(occurrence);
    }

    const { assumeTakenDays } = definition.drug;
    const exposure = exposureOf(chart, definition, { assumeTakenDays, lastDay: chart.lastDay, occurrences });
    const weighed = occurrences.map((occurrence): Weighed => {
      const { name, site, onsetSource, signs, codes } = occurrence;
      const timing = timingOf(occurrence, exposure, definition.washoutDays);
      const cause = causeOf(occurrence, chart);
      const others = [...signs.map(({ source }) => source), ...codes.map(({ event }) => ({ event, start: undefined }))];
      const sources = [
        onsetSource,
        ...others.filter(({ event, start }) => event !== onsetSource.event || start !== onsetSource.start),
      ];
      const qualifies = isExposed(timing) && !cause?.excludes;
      return { episode: { name, site, onset: timing.onset, sources, cause, qualifies }, occurrence, timing };
    });
    return { ...exposure, weighed: weighed.sort((a, b) => a.timing.onset - b.timing.onset), dismissed };
  };
}
