import type { Definition } from '../definition/schema';
import type { Features, Rules } from '../detect/analysis';
import { formatScore, NO_PAIR, scoreInputs, scoreOf, type ScoreSettings } from '../detect/score';
import { capitalise, count } from '../words';
import type { Assessment, ScoreView } from './panel';

/** The paper's three rules, as things that a nurse can check. */
export function ruleViews(rules: Rules, { drug, event }: Definition): Assessment['rules'] {
  return [
    {
      label: `Timing: ${event.name} follows a mention of ${drug.name}, with no other cause between`,
      met: rules.temporal,
    },
    { label: `Explicit: one sentence names both ${event.name} and ${drug.name}`, met: rules.explicit },
    { label: 'Either of these two', met: rules.either },
  ];
}

export function scoreView(features: Features, settings: ScoreSettings, { drug, event }: Definition): ScoreView {
  const score = scoreOf(features, settings);
  const sources = [
    `${capitalise(event.name)} code`,
    'Named condition in a note',
    `${capitalise(event.name)} word in a note`,
  ];
  const labels = [
    ...sources.map((source) => `${source} after ${drug.name}`),
    ...sources.map((source) => `${source}, no other cause between`),
    'One sentence names both',
  ];
  const found = [...features.days.map(describeDays), features.explicit ? 'yes' : 'no'];
  // The cut-off is shown as exactly as the score, so that the two never seem to say the opposite of the result.
  const shown = formatScore(score, settings.cutOff);
  return {
    shown,
    cutOff: `${Number(formatScore(settings.cutOff, Number(shown) + Number.EPSILON * 16))}`,
    reached: score >= settings.cutOff,
    terms: scoreInputs(features).map((input, i) => ({
      label: labels[i],
      found: found[i],
      points: (settings.weights[i] * input).toFixed(3),
    })),
  };
}

function describeDays(days: number): string {
  return days >= NO_PAIR ? 'none' : days === 0 ? 'same day' : count(days, 'day');
}
