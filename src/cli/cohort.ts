import type { Command } from 'commander';
import { formatScore } from '../core/detect/score';
import { oneLine } from '../core/timeline/describe';
import { percent, table } from '../core/words';
import { print, studyCommand, terminalJob, warn, type StudyOptions } from './command';

export function addCohortCommands(program: Command): void {
  studyCommand(program, 'cohort', 'list the patients with the drug, with the event, and flagged for review').action(
    cohort,
  );
  studyCommand(program, 'score', "give each chart's rules, score, onset and probabilities").action(score);
}

async function cohort(options: StudyOptions): Promise<void> {
  const [{ openStudy }, { findCohort }] = await Promise.all([import('../study/study'), import('../study/cohort')]);
  const study = await openStudy(options.study);
  const { cohort, problems } = await findCohort(study, terminalJob());
  problems.forEach((problem) => warn(problem));
  const { drug, event } = study.definition;
  print(options, cohort, () =>
    table([
      ['Patients', cohort.patients],
      [`With a record or mention of ${drug.name}`, cohort.exposed.length],
      [`With a code for ${event.name}`, cohort.withEvent.length],
      ['Flagged for review', cohort.flagged.length],
    ]),
  );
}

async function score(options: StudyOptions): Promise<void> {
  const [{ openStudy }, { scoreCharts }] = await Promise.all([import('../study/study'), import('../study/cohort')]);
  const { scores, cutOff, modelMessage, problems } = await scoreCharts(await openStudy(options.study), terminalJob());
  problems.forEach((problem) => warn(problem));
  const yesNo = (met: boolean): string => (met ? 'yes' : 'no');
  print(options, scores, () => [
    ...table([
      ['Patient', 'Flagged', 'Temporal', 'Explicit', 'Exposure', 'Onset', 'Score', 'SVM', 'Forest'],
      ...scores.map(({ patient, flagged, rules, onset, score, probabilities, externalScores }) => [
        oneLine(patient),
        ...[flagged, rules.temporal, rules.explicit, rules.exposure].map(yesNo),
        onset ?? '-',
        formatScore(score, cutOff),
        ...Object.values(externalScores ?? probabilities).map((value) =>
          value === null ? '-' : externalScores ? value.toFixed(2) : percent(value),
        ),
      ]),
    ]),
    '',
    modelMessage,
  ]);
}
