import * as vscode from 'vscode';
import { isStudyFolder } from '../study/charts';
import type { ChartEditor } from './chart/chart-editor';
import type { ActiveChart, Host } from './host';
import { withProgress } from './progress';
import type { Desk } from './review/desk';
import type { Session } from './session/session';

/** The study that was opened in a window whose own folder is not one. */
const LAST_STUDY = 'lastStudy';

export function createHost(
  context: vscode.ExtensionContext,
  session: Session,
  charts: ChartEditor,
  desk: Desk,
  showStudy: (dir: string) => Promise<void>,
): Host {
  return {
    context,
    onDidChange: session.onDidChange,
    study: () => session.requireStudy(),
    reviewer: () => session.reviewer.require(),
    activeChart: () => activeChart(charts),
    openChart: (patient, options) => desk.choose(patient, options),
    reload: () => session.refresh(true),
    withProgress,
    async openStudy(dir) {
      const own = await workspaceStudy();
      // The window is named after its folder, which must not be one study while another is on screen.
      if (own && own !== dir) return void vscode.commands.executeCommand('vscode.openFolder', vscode.Uri.file(dir));
      await memoryOf(context).update(LAST_STUDY, dir);
      await showStudy(dir);
    },
  };
}

/** The study to show when the window opens. */
export async function studyToOpen(context: vscode.ExtensionContext): Promise<string | undefined> {
  const last = memoryOf(context).get<string>(LAST_STUDY);
  return (await workspaceStudy()) ?? (last && (await isStudyFolder(last)) ? last : undefined);
}

async function workspaceStudy(): Promise<string | undefined> {
  for (const { uri } of vscode.workspace.workspaceFolders ?? []) if (await isStudyFolder(uri.fsPath)) return uri.fsPath;
  return undefined;
}

/** A window without a folder has no lasting state of its own. */
function memoryOf({ workspaceState, globalState }: vscode.ExtensionContext): vscode.Memento {
  return vscode.workspace.workspaceFolders ? workspaceState : globalState;
}

function activeChart({ drawn, editor }: ChartEditor): ActiveChart | undefined {
  if (!drawn || !editor) return undefined;
  const [start, end] = [editor.selection.start, editor.selection.end].map((position) =>
    editor.document.offsetAt(position),
  );
  return { timeline: drawn.timeline, sitting: drawn.sitting, selection: drawn.offsets.noteSpanOf({ start, end }) };
}
