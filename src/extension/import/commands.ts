import { dirname, join } from 'node:path';
import * as vscode from 'vscode';
import type { Mapping } from '../../exchange/clinical/mapping';
import { isStudyFolder } from '../../study/charts';
import type { ImportOptions } from '../../study/import/import-data';
import { briefly, describeImport } from '../../study/import/describe';
import type { ImportSummary } from '../../study/import/summary';
import { inWorker } from '../../study/workers/workers';
import { UserError } from '../../core/errors';
import { askFor, askWhereToSave, choose } from '../ask';
import type { Commands, Host } from '../host';
import { showReadOnly } from '../read-only';
import { askCohortOnly, askForData, askForDefinition } from './choices';
import { answer } from './questions';

export function importCommands(host: Host): Commands {
  return {
    'chartlight.newStudy': () => newStudy(host),
    'chartlight.importMore': () => importMore(host),
    'chartlight.warehouseSql': warehouseSql,
  };
}

async function newStudy(host: Host): Promise<void> {
  const title = 'New study from data';
  const paths = await askForData(title);
  const definition = await askForDefinition(title);
  const cohortOnly = await askCohortOnly(title);
  const defaultUri = vscode.Uri.file(join(dirname(paths[0]), 'New study'));
  const dir = await askWhereToSave({ title: "Name the study's folder", saveLabel: 'Create study', defaultUri });
  if (await isStudyFolder(dir))
    throw new UserError('That folder is already a study. Choose another name, or open it and use Import More Data.');
  const summary = await importAsking(host, dir, { paths, definition, cohortOnly });
  // Before the study is opened, which can replace this window.
  const open = 'Open the Study';
  const wanted =
    (await report(summary, open)) || (await vscode.window.showInformationMessage('The study is ready.', open));
  if (wanted) await host.openStudy(dir);
}

async function importMore(host: Host): Promise<void> {
  const { dir } = await host.study();
  const title = 'Import more data';
  const paths = await askForData(title);
  const summary = await importAsking(host, dir, { paths, cohortOnly: await askCohortOnly(title) });
  await host.reload();
  await report(summary);
}

async function importAsking(host: Host, dir: string, options: ImportOptions): Promise<ImportSummary> {
  for (const mappings: Mapping[] = []; ;) {
    const input = { dir, options: { ...options, mappings, askAboutAll: true } };
    const outcome = await host.withProgress('Importing', (job) => inWorker('import', 'importOrAsk', input, job));
    if ('summary' in outcome) return outcome.summary;
    mappings.push(await answer(outcome.question));
  }
}

/** Shows the summary, and says whether the user chose to go `onward` at once. */
async function report(summary: ImportSummary, onward?: string): Promise<boolean> {
  const [headline, ...lines] = briefly(summary);
  const details: vscode.MessageItem = { title: 'Show Details' };
  const options = { modal: true, detail: lines.join('\n') };
  const picked = await vscode.window.showInformationMessage(
    headline,
    options,
    ...(onward ? [{ title: onward }] : []),
    details,
    { title: 'Close', isCloseAffordance: true },
  );
  if (picked !== details) return picked?.title === onward;
  await showReadOnly('Import summary', describeImport(summary).join('\n'));
  return false;
}

async function warehouseSql(): Promise<void> {
  const title = 'SQL for an OMOP warehouse';
  const definition = await askForDefinition(title);
  const dialect = await choose(title, 'Which database is it?', [
    { label: 'PostgreSQL', value: 'postgresql' as const },
    { label: 'Spark SQL', value: 'spark' as const },
  ]);
  const prompt = "The schema that holds the OMOP tables. Leave it empty for the session's own.";
  const schema = await askFor(title, prompt, '', (text) => text.trim() || undefined);
  const content = await inWorker('import', 'warehouseSql', { definition, dialect, schema });
  await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'sql', content }));
}
