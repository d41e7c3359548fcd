import { UserError } from '../../core/errors';
import { rowsOf } from '../../core/evaluation/rows';
import type { Job } from '../../core/job';
import { placeSpan } from '../../core/labels/spans';
import { decisions, sameReviewer, spansOf } from '../../core/labels/state';
import type { Source } from '../../core/timeline/timeline';
import { analyserOf } from '../analysis/analyser';
import { readChart } from '../charts';
import { readLabels } from '../labels/store';
import type { Study } from '../study';
import { assignedTo, readAssignment } from '../team/assignment';
import { visibility } from '../team/visibility';
import { readMaterial, testableModel, type Material } from './material';
import { samplePatients } from './samples';

export interface MistakeOptions {
  /** The name of a row of the table. */
  method: string;
  reviewer: string;
  /** She has said that she will not review the charts that nobody assigned to her. */
  notReviewing: boolean;
}

export interface Mistake {
  patient: string;
  file: string;
  /** A false negative, where true; otherwise a false positive. */
  isCase: boolean;
  inTestSet: boolean;
}

export interface Mistakes {
  shown: Mistake[];
  /** Hidden until the reviewer has given her own verdict. */
  withheld: number;
  /** Hidden unless she says that she will not review them. */
  onRequest: number;
}

type Access = 'shown' | 'withheld' | 'onRequest';

/** The charts on which a method and the label differ. To name one gives away both, so blinding decides which are named. */
export async function listMistakes(study: Study, options: MistakeOptions, job: Job = {}): Promise<Mistakes> {
  const material = await readMaterial(study, job);
  const row = rowsOf((await testableModel(study, 0))?.fitted).find(({ name }) => name === options.method);
  if (!row) throw new UserError('The model in use has no such method. Choose another.');
  const { training, test } = material.labelled;
  const mistakes = [row.learned ? [] : training, test].flatMap((side) =>
    side
      .filter(({ chart, isCase }) => material.inCohort(chart) && row.call(chart.summary) !== isCase)
      .map(({ chart: { patient, file }, isCase }) => ({ patient, file, isCase, inTestSet: side === test })),
  );
  const accessTo = await blinding(study, material, options);
  const having = (access: Access): Mistake[] => mistakes.filter(({ patient }) => accessTo(patient) === access);
  return { shown: having('shown'), withheld: having('withheld').length, onRequest: having('onRequest').length };
}

async function blinding(
  study: Study,
  { charts, events }: Material,
  { reviewer, notReviewing }: MistakeOptions,
): Promise<(patient: string) => Access> {
  const answers = decisions(events, study.definition.id);
  const patients = charts.map(({ patient }) => patient);
  const share = await assignedTo(study, reviewer, patients);
  const hasTeam = (await readAssignment(study)) !== undefined;
  const inSample = new Set(await samplePatients(study));
  return (patient) => {
    if (answers.get(patient)?.some((answer) => sameReviewer(answer.reviewer, reviewer))) return 'shown';
    // Without a team, anybody may be the next blind reviewer of a chart.
    const hersToReview = hasTeam ? share?.has(patient) : !visibility(study, inSample.has(patient)).scores;
    if (hersToReview) return 'withheld';
    return notReviewing ? 'shown' : 'onRequest';
  };
}

/** Where to open a mistake: a missed case at what its reviewer cited, and otherwise at what the rules found. */
export async function evidenceOf(study: Study, { patient, file, isCase }: Mistake): Promise<Source | undefined> {
  const { timeline } = await readChart(study, file);
  const cited = spansOf((await readLabels(study)).events, patient)
    .filter(({ action }) => action === 'cite')
    .map((span) => placeSpan(timeline, span))
    .find((source) => source !== undefined);
  if (isCase && cited) return cited;
  const { episodes, evidence, mentions } = analyserOf(study)(timeline);
  const episode = episodes.find(({ qualifies }) => qualifies) ?? episodes.at(0);
  const found = episode?.sources[0] ?? evidence.at(0) ?? mentions.find(({ concept }) => concept === 'event');
  return found && { event: found.event, start: found.start, end: found.end };
}
