import { basename, dirname, join } from 'node:path';
import * as vscode from 'vscode';
import { count } from '../../core/words';
import { inWorker } from '../../study/workers/workers';
import type { Host } from '../host';
import { plain } from '../messages';
import { askForFiles, askWhereToSave, choose } from '../ask';

const filters = { 'Chartlight model': ['json'] };

export async function exportModelToFile(host: Host): Promise<void> {
  const study = await host.study();
  const vectors = await inWorker('models', 'countSupportVectors', study);
  const supportVectors =
    vectors > 0 &&
    (await choose('Export the Model', 'What may leave this study?', [
      { label: 'The forest only', detail: 'Holds no ids, labels or values of single patients.', value: false },
      {
        label: 'The forest and the SVM',
        detail: `Also holds the feature values and verdicts of ${count(vectors, 'chart')}, without their ids.`,
        value: true,
      },
    ]));
  const defaultUri = vscode.Uri.file(join(dirname(study.dir), `${basename(study.dir)}.model.json`));
  const path = await askWhereToSave({ title: 'Export the Model', defaultUri, filters });
  const { message } = await inWorker('models', 'exportFile', { study, path, supportVectors });
  void vscode.window.showInformationMessage(plain(message));
}

export async function importModelFromFile(host: Host): Promise<void> {
  const study = await host.study();
  const [path] = await askForFiles({
    title: "Use Another Study's Model",
    defaultUri: vscode.Uri.file(dirname(study.dir)),
    filters,
  });
  const { message } = await inWorker('models', 'importFile', { study, path });
  await host.reload();
  void vscode.window.showInformationMessage(message);
}
