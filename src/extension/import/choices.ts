<<<<<<< Updated upstream
import * as vscode from 'vscode';
import { shippedDefinitions } from '../../study/definitions/shipped';

export type Choice<T> = vscode.QuickPickItem & { value: T };

/** Ends the command quietly, as when the user presses Escape. */
export function given<T>(answer: T | undefined): T {
  if (answer === undefined) throw new DOMException('Cancelled', 'AbortError');
  return answer;
}

export async function choose<T>(title: string, question: string, choices: Choice<T>[]): Promise<T> {
  const options = { title, placeHolder: question, ignoreFocusOut: true };
  return given(await vscode.window.showQuickPick(choices, options)).value;
}
=======
import { inWorker } from '../../study/workers/workers';
import { askForFiles, choose } from '../ask';
>>>>>>> Stashed changes

/** Windows and Linux have no dialog that takes both files and folders. */
export async function askForData(title: string): Promise<string[]> {
  const folder = await choose(title, 'Where is the data?', [
    {
<<<<<<< Updated upstream
      label: '$(folder) In a folder',
      detail: 'Warehouse tables, OMOP, FHIR, MIMIC, or text notes by patient',
      value: true,
    },
    { label: '$(file) In one or more files', detail: 'CSV, Excel, Parquet, JSON Lines or FHIR', value: false },
  ]);
  const options = { canSelectFolders: folder, canSelectFiles: !folder, canSelectMany: true, openLabel: 'Import' };
  const chosen = await vscode.window.showOpenDialog({ ...options, title: 'Choose the data to import' });
  return given(chosen).map(({ fsPath }) => fsPath);
=======
      icon: 'folder',
      label: 'In a folder',
      detail: 'Warehouse tables, OMOP, FHIR, MIMIC, or text notes by patient',
      value: true,
    },
    { icon: 'file', label: 'In one or more files', detail: 'CSV, Excel, Parquet, JSON Lines or FHIR', value: false },
  ]);
  const options = { canSelectFolders: folder, canSelectFiles: !folder, canSelectMany: true, openLabel: 'Import' };
  return askForFiles({ ...options, title: 'Choose the data to import' });
>>>>>>> Stashed changes
}

/** A shipped definition's id, or the path of a file. */
export async function askForDefinition(title: string): Promise<string> {
<<<<<<< Updated upstream
  const id = await choose<string | null>(title, 'Which drug and event is the study about?', [
    ...shippedDefinitions().map((definition) => ({ label: definition.title, value: definition.id })),
    { label: '$(file) A definition of your own…', value: null },
  ]);
  if (id) return id;
  const chosen = await vscode.window.showOpenDialog({
    title: 'Choose the definition',
    filters: { Definition: ['json'] },
  });
  return given(chosen)[0].fsPath;
=======
  const shipped = await inWorker('definitions', 'shippedDefinitions', undefined);
  const id = await choose<string | null>(title, 'Which drug and event is the study about?', [
    ...shipped.map((definition) => ({ label: definition.title, value: definition.id })),
    { icon: 'file', label: 'A definition of your own…', value: null },
  ]);
  if (id) return id;
  const [path] = await askForFiles({ title: 'Choose the definition', filters: { Definition: ['json'] } });
  return path;
>>>>>>> Stashed changes
}

export function askCohortOnly(title: string): Promise<boolean> {
  return choose(title, 'Which patients should the study keep?', [
    {
      label: 'Every patient',
      detail: 'The queue holds the flagged charts, and the others can be opened too',
      value: false,
    },
    {
      label: 'Only flagged patients',
      detail: 'Keeps less patient data. The export must hold both drugs and diagnoses',
      value: true,
    },
  ]);
}
