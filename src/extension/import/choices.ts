import { inWorker } from '../../study/workers/workers';
import { askForFiles, choose } from '../ask';

/** Windows and Linux have no dialog that takes both files and folders. */
export async function askForData(title: string): Promise<string[]> {
  const folder = await choose(title, 'Where is the data?', [
    {
      icon: 'folder',
      label: 'In a folder',
      detail: 'Warehouse tables, OMOP, FHIR, MIMIC, or text notes by patient',
      value: true,
    },
    { icon: 'file', label: 'In one or more files', detail: 'CSV, Excel, Parquet, JSON Lines or FHIR', value: false },
  ]);
  const options = { canSelectFolders: folder, canSelectFiles: !folder, canSelectMany: true, openLabel: 'Import' };
  return askForFiles({ ...options, title: 'Choose the data to import' });
}

/** A shipped definition's id, or the path of a file. */
export async function askForDefinition(title: string): Promise<string> {
  const shipped = await inWorker('definitions', 'shippedDefinitions', undefined);
  const id = await choose<string | null>(title, 'Which drug and event is the study about?', [
    ...shipped.map((definition) => ({ label: definition.title, value: definition.id })),
    { icon: 'file', label: 'A definition of your own…', value: null },
  ]);
  if (id) return id;
  const [path] = await askForFiles({ title: 'Choose the definition', filters: { Definition: ['json'] } });
  return path;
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
