import * as vscode from 'vscode';
import { ChartEditor } from './chart/chart-editor';
import { Decorations } from './chart/decorations';
import { registerTimelineOpener } from './chart/explorer';
import { navigationCommands } from './chart/navigation';
import { PlainNotes } from './chart/plain-notes';
import { searchCommands } from './chart/search';
import { registerStructure } from './chart/structure';
import { createHost, studyToOpen } from './create-host';
import { dashboardCommands } from './dashboard/commands';
import { definitionCommands } from './definitions/commands';
import type { Commands } from './host';
import { importCommands } from './import/commands';
import { showFailure, unattended } from './messages';
import { modelCommands } from './models/commands';
import { queueCommands } from './queue/commands';
import { QueueTree } from './queue/queue-tree';
import { registerStudyMenu } from './queue/study-menu';
import { registerReadOnly, showMarkdown } from './read-only';
import { trainInBackground } from './review/background-training';
import { Desk } from './review/desk';
import { PanelView } from './review/panel-view';
import { Verdicts } from './review/verdicts';
import { Reviewer } from './session/reviewer';
import { Session } from './session/session';
import { teamCommands } from './team/commands';
import { temporalCommands } from './temporal/commands';
import { welcomeCommands } from './welcome/commands';

let shutDown: (() => Promise<void>) | undefined;

export function activate(context: vscode.ExtensionContext): void {
  const reviewer = new Reviewer(context.globalState);
  const session = new Session(reviewer);
  const decorations = new Decorations();
  const charts = new ChartEditor(session, decorations);
  const desk = new Desk(context, session, charts);
  const verdicts = new Verdicts(session, charts, desk);
  const panel = new PanelView(context.extensionUri, session, charts, desk, verdicts);
  const queue = new QueueTree(session, charts);
  const plainNotes = new PlainNotes(session, decorations);

  const showStudy = async (dir: string): Promise<void> => {
    await Promise.all([desk.openStudy(dir), queue.reveal(), panel.reveal()]);
    unattended(() => desk.resume());
  };
  const host = createHost(context, session, charts, desk, showStudy);
  const commands: Commands = {
    ...verdicts.commands,
    ...panel.commands,
    ...plainNotes.commands,
    ...navigationCommands(charts),
    ...searchCommands(host, session, charts),
    ...queueCommands(session, desk, queue),
    ...welcomeCommands(host),
    ...importCommands(host),
    ...definitionCommands(host),
    ...teamCommands(host),
    ...modelCommands(host),
    ...dashboardCommands(host),
    ...temporalCommands(host),
    'chartlight.showGuideline': async () => {
      await showMarkdown('Guideline', (await host.study()).guideline);
      await charts.focus();
    },
  };

  context.subscriptions.push(
    ...[reviewer, session, decorations, charts, desk, verdicts, panel, queue, plainNotes],
    registerReadOnly(),
    registerStructure(charts),
    registerStudyMenu(context.extension),
    registerTimelineOpener((path) => desk.openFile(path).then(() => panel.reveal())),
    trainInBackground(session, verdicts),
    ...Object.entries(commands).map(([id, run]) =>
      vscode.commands.registerCommand(id, (...args: never[]) =>
        Promise.resolve()
          .then(() => run(...args))
          .catch(showFailure),
      ),
    ),
  );
  shutDown = () => desk.draft.flush().finally(() => session.close());
  unattended(async () => {
    const dir = await studyToOpen(context);
    await (dir ? showStudy(dir) : charts.close());
  });
}

export function deactivate(): Promise<void> | undefined {
  return shutDown?.();
}
