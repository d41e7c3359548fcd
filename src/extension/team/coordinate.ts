import { UserError } from '../../core/errors';
import { parseShare, type TeamPlan } from '../../core/labels/assignment';
import { checkTeam } from '../../core/labels/reviewer';
import { count } from '../../core/words';
import type { AssignOptions } from '../../study/team/assign';
import { clearAssignment, readAssignment } from '../../study/team/assignment';
import { describeFrozen, progressBlocks } from '../../study/team/summaries';
import { inWorker } from '../../study/workers/workers';
import type { Host } from '../host';
import { askFor, choose, confirm } from '../ask';
import type { TeamPage } from './page';

export async function assignCharts(host: Host, page: TeamPage): Promise<void> {
  const study = await host.study();
  const earlier = await readAssignment(study);
  const wish = earlier
    ? await choose('Team', `The charts are assigned to ${earlier.reviewers.join(', ')}`, [
        { label: "Show the team's progress", value: 'progress' },
        { label: 'Assign the charts again', detail: 'Shares may change. Every label is kept.', value: 'assign' },
        {
          label: 'Remove the assignment',
          detail: 'Everyone has every chart again. Every label is kept.',
          value: 'clear',
        },
      ])
    : 'assign';
  if (wish === 'clear') return clearAssignment(study).then(() => host.reload());
  const options =
    wish === 'assign' &&
    (await askForPlan(earlier ?? { reviewers: [], overlap: 0.2, calibration: 0, seed: study.settings.seed }));
  const progress = await host.withProgress('Counting shares', (job) =>
    options ? inWorker('labels', 'assign', { study, options }, job) : inWorker('labels', 'progress', study, job),
  );
  await host.reload();
  await page.show('Team', [
    ...progressBlocks(progress),
    'Each reviewer sees their share once they give their name as it is written here.',
  ]);
}

async function askForPlan(earlier: TeamPlan): Promise<AssignOptions> {
  const step = (n: number): string => `Assign charts (${n} of 5)`;
  const refuse = (message: string): never => {
    throw new UserError(message);
  };
  const wholeNumber = (text: string): number =>
    /^\s*\d{1,9}\s*$/.test(text) ? Number(text) : refuse('Type a whole number.');
  return {
    reviewers: await askFor(
      step(1),
      'Who will review? Type their names with commas between.',
      earlier.reviewers.join(', '),
      (text) => checkTeam(text.split(/[,;]/)),
    ),
    overlap: await askFor(
      step(2),
      'What percentage of the charts should two reviewers read, to measure agreement?',
      `${Math.round(100 * earlier.overlap)}%`,
      (text) => parseShare(text.includes('%') ? text : `${text}%`) ?? refuse('Type a percentage from 0 to 100.'),
    ),
    calibration: await askFor(
      step(3),
      'How many calibration charts should everyone read?',
      `${earlier.calibration}`,
      wholeNumber,
    ),
    seed: await askFor(
      step(4),
      'Seed: the same number always gives the same shares. You can leave it as it is.',
      `${earlier.seed}`,
      wholeNumber,
    ),
    blind: await choose(step(5), 'Should reviewers see scores?', [
      {
        label: 'Review blind',
        detail: 'For a gold standard: scores, probabilities and the suggested finding are hidden.',
        value: true,
      },
      { label: 'Show scores', detail: 'For everyday review. Charts in a validation sample stay blind.', value: false },
    ]),
  };
}

export async function showAgreement(host: Host, page: TeamPage): Promise<void> {
  const study = await host.study();
  const { blocks } = await host.withProgress('Measuring agreement', (job) =>
    inWorker('labels', 'agreement', { study, options: {} }, job),
  );
  await page.show('Agreement', blocks, 'Agreement between reviewers');
}

export async function freezeGold(host: Host, page: TeamPage): Promise<void> {
  const study = await host.study();
  const waiting = (await inWorker('labels', 'disputes', { study, options: {} })).value.length;
  if (waiting) {
    const detail = 'Charts with a disagreement or an unsure verdict will be left out of this gold standard.';
    await confirm(`Rulings are still needed for ${count(waiting, 'chart')}.`, detail, 'Freeze Without Them');
  }
  const prompt = 'Name this gold standard. Later labels will not change it.';
  const name = await askFor(
    'Freeze the gold standard',
    prompt,
    `gold ${new Date().toISOString().slice(0, 10)}`,
    String,
  );
  const options = { name, leaveOutDisputes: waiting > 0 };
  const frozen = await host.withProgress('Freezing', (job) => inWorker('labels', 'freeze', { study, options }, job));
  await page.show('Gold standard', [
    describeFrozen(frozen),
    'To get its spreadsheet, use Export Labels and choose Gold standard.',
  ]);
}
