import type { Definition } from '../definition/schema';
import type { SampleSummary } from '../labels/sample-estimates';
import { describeDefault, describeMethod, describeTraining, METHOD_TITLES } from '../learn/describe';
import { LEARNED_METHODS, type FittedMethods } from '../learn/methods';
import { count } from '../words';
import type { Evaluation } from './evaluation';
import { describeTally, describeTestLabels } from './wording';

export interface StudyFacts extends Pick<Evaluation, 'simulated' | 'funnel' | 'labels' | 'samples'> {
  version: string;
  definition: Definition;
  definitionVersion: string;
  seed: number;
  reviewers: number;
  model?: { labels: number; fitted: FittedMethods };
}

/** A draft for a paper. Every setting in it is read from the study or from the model in use. */
export function methodsParagraph(facts: StudyFacts): string {
  const { simulated, funnel, labels, definition, model } = facts;
  const { drug, event, washoutDays, otherCauses } = definition;
  const excluding = otherCauses.filter(({ excludes }) => excludes).map(({ name }) => name);
  return [
    simulated ? 'All charts were simulated, and so are all figures.' : '',
    `We used Chartlight ${facts.version} with the definition “${definition.title}” (version ${facts.definitionVersion}).`,
    `Of ${count(funnel.patients, 'patient')}, ${count(funnel.flagged, 'was', 'were')} flagged by a diagnosis code for`,
    `${event.name} dated from the first to the last mention or record of ${drug.name}.`,
    `The exposure rule called a case when an episode began during exposure or within ${count(washoutDays, 'day')} after`,
    excluding.length ? `it, and was not wholly put down to an excluding cause (${excluding.join(', ')}).` : 'it.',
    `${count(funnel.labelled, 'flagged chart')} had a settled label, from ${count(facts.reviewers, 'reviewer')};`,
    `${count(labels.unsure, 'unsure chart')} and ${count(labels.conflicts, 'disputed chart')} were left out.`,
    `A hash of the patient and the seed (${facts.seed}) set one third aside as a test set, on which nothing was fitted`,
    `or tuned, and left ${describeTally(labels.training, 'chart')} for training.`,
    describeTestLabels(labels),
    model ? describeModel(model) : 'No model was trained, and the score had equal weights.',
    'PPV, recall within the flagged cohort, specificity and NPV have 95% Wilson intervals, and F1 has the transformed',
    'Wilson interval of TP / (TP + FP + FN). Each method was compared with the one of highest test F1 by the paired',
    "difference in F1 and by McNemar's exact test with Holm's adjustment.",
    ...facts.samples.map(describeSampling),
  ]
    .filter(Boolean)
    .join(' ');
}

function describeModel({ labels, fitted }: NonNullable<StudyFacts['model']>): string {
  const settings = LEARNED_METHODS.map((name) => `${METHOD_TITLES[name]}: ${describeMethod(fitted, name)}`);
  return [
    `Models were fitted on ${count(labels, 'training label')}.`,
    describeTraining(fitted),
    `The settings were as follows (${settings.join('; ')}).`,
    describeDefault(fitted),
  ].join(' ');
}

function describeSampling({ design, flaggedOnly, strata, waves }: SampleSummary): string {
  const reviewed = strata.reduce((sum, stratum) => sum + stratum.reviewed, 0);
  const how =
    design === 'random'
      ? 'at random'
      : `from ${count(strata.length, 'stratum', 'strata')} of flag and score, by the square root of their sizes`;
  return [
    `A validation sample of ${flaggedOnly ? 'flagged' : 'all'} patients was drawn ${how}, in`,
    `${count(waves.length, 'wave')}, with the methods' calls fixed at the first; ${count(reviewed, 'reviewed chart')} counted.`,
    `Charts were weighted by stratum and call, and PPV and ${flaggedOnly ? 'recall' : 'sensitivity'} have 95% intervals`,
    'recovered from Jeffreys limits with a finite-population correction.',
  ].join(' ');
}
