import { InvalidArgumentError, Option, type Command } from 'commander';
import { parseShare } from '../core/labels/assignment';
import { table } from '../core/words';
import type { Block } from '../exchange/report/blocks';
import type { Study } from '../study/study';
import type { AssignOptions } from '../study/team/assign';
import type { FreezeOptions } from '../study/team/freeze';
import type { PacketOptions } from '../study/team/packet';
import type { Page } from '../study/team/pages';
import { describeFrozen, describeMerge, describePacket } from '../study/team/summaries';
import { print, studyCommand, terminalJob, wholeNumber, type StudyOptions } from './command';

export function targetOption(): Option {
  return new Option('--target <target>', "an ADE code, in place of the study's definition");
}

export async function open(options: StudyOptions): Promise<Study> {
  return (await import('../study/study')).openStudy(options.study);
}

type Targeted = StudyOptions & { target?: string };

export function addTeamCommands(program: Command): void {
  addAssignmentCommands(program);
  addPageCommands(program);

  studyCommand(program, 'freeze <name>', 'keep the current gold standard under a name and a hash')
    .option('--leave-out-disputes', 'freeze although some charts wait for a ruling')
    .addOption(targetOption())
    .action(async (name: string, options: StudyOptions & FreezeOptions) => {
      const { freezeGold } = await import('../study/team/freeze');
      const frozen = await freezeGold(await open(options), { ...options, name });
      print(options, frozen, () => describeFrozen(frozen));
    });

  studyCommand(program, 'frozen', 'list the frozen gold standards, and check each against its hash').action(
    async (options: StudyOptions) => {
      const all = await (await import('../study/team/freeze')).listFrozen(await open(options));
      print(options, all, () => (all.length ? all.map(describeFrozen) : 'No gold standard has been frozen.'));
    },
  );
}

function addAssignmentCommands(program: Command): void {
  studyCommand(
    program,
    'assign [reviewers...]',
    "share the charts among reviewers or, with no names, show the team's progress",
  )
    .option('--overlap <share>', 'the share of charts that two reviewers read, such as 20% (the default)', share)
    .option('--calibration <charts>', 'how many charts everyone reads', wholeNumber(0))
    .option('--seed <seed>', "the study's seed by default", wholeNumber(0))
    .option('--blind', 'make it a gold-standard study, which hides scores')
    .option('--clear', 'remove the assignment, so that everyone has every chart')
    .action(async (names: string[], options: StudyOptions & AssignOptions & { clear?: boolean }) => {
      const { assignTeam, teamProgress } = await import('../study/team/assign');
      const { clearAssignment } = await import('../study/team/assignment');
      const { progressBlocks } = await import('../study/team/summaries');
      const [study, job] = [await open(options), terminalJob()];
      if (options.clear) {
        await clearAssignment(study);
        return print(options, { reviewers: [] }, () => 'Everyone has every chart again.');
      }
      const reviewers = names.flatMap((name) => (names.length > 1 ? name : name.split(',')));
      const value = await (names.length ? assignTeam(study, { ...options, reviewers }, job) : teamProgress(study, job));
      printPage(options, { value, blocks: progressBlocks(value) });
    });

  studyCommand(program, 'packet', "write one reviewer's charts as a study of their own, to work on elsewhere")
    .requiredOption('--reviewer <name>', 'whose share to write')
    .requiredOption('--out <dir>', 'a new folder')
    .option('--disputes', 'for an adjudicator: the charts that wait for a ruling, with their answers')
    .action(async (options: StudyOptions & PacketOptions) => {
      const { makePacket } = await import('../study/team/packet');
      const packet = await makePacket(await open(options), options, terminalJob());
      print(options, packet, () => describePacket(packet));
    });

  studyCommand(program, 'merge <paths...>', 'add returned label files, or the packets that hold them').action(
    async (paths: string[], options: StudyOptions) => {
      const { mergeLabels } = await import('../study/team/merge');
      const merge = await mergeLabels(await open(options), { paths }, terminalJob());
      print(options, merge, () => describeMerge(merge));
    },
  );
}

function addPageCommands(program: Command): void {
  const pages = (): Promise<typeof import('../study/team/pages')> => import('../study/team/pages');

  studyCommand(
    program,
    'agreement',
    "measure agreement between reviewers: Cohen's kappa, Krippendorff's alpha, span F1",
  )
    .addOption(targetOption())
    .action(async (options: Targeted) =>
      printPage(options, await (await pages()).agreementPage(await open(options), options)),
    );

  studyCommand(program, 'disputes', 'list the charts that wait for a ruling, with their answers')
    .addOption(targetOption())
    .action(async (options: Targeted) =>
      printPage(options, await (await pages()).disputesPage(await open(options), options)),
    );

  studyCommand(program, 'history <patient>', "show a chart's labels and their changes")
    .requiredOption('--reviewer <name>', "who is asking: colleagues' answers appear once this reviewer has answered")
    .action(async (patient: string, options: StudyOptions & { reviewer: string }) => {
      const { historyPage } = await import('../study/team/history-page');
      const { ChartFinder } = await import('../study/labels/find-charts');
      const study = await open(options);
      const { timeline } = await (await ChartFinder.open(study)).read(patient);
      printPage(options, await historyPage(study, timeline, options.reviewer));
    });

  studyCommand(program, 'outdated', 'list the verdicts that were given under an earlier guideline')
    .option('--reviewer <name>', "only this reviewer's")
    .action(async (options: StudyOptions & { reviewer?: string }) =>
      printPage(options, await (await pages()).outdatedPage(await open(options), options.reviewer)),
    );
}

function share(text: string): number {
  const parsed = parseShare(text);
  if (parsed === undefined) throw new InvalidArgumentError('Give a share from 0% to 100%, or from 0 to 1.');
  return parsed;
}

function printPage(options: StudyOptions, { value, blocks }: Page<unknown>): void {
  // A comment must not break a row, or send the terminal a control code.
  const oneLine = (cell: string): string => cell.replace(/\p{Cc}+/gu, ' ');
  const lines = (block: Block): string[] => {
    if (Array.isArray(block)) return table(block.map((row) => row.map(oneLine)));
    return typeof block === 'string' ? [block] : ['', block.heading];
  };
  print(options, value, () => blocks.flatMap(lines));
}
