import * as vscode from 'vscode';
import { oneLine } from '../../core/timeline/describe';
import { count } from '../../core/words';
import { inWorker } from '../../study/workers/workers';
import type { Commands, Host } from '../host';
import { livePick } from '../live-pick';
import { plain } from '../messages';
import type { Session } from '../session/session';
import type { ChartEditor } from './chart-editor';

const MAX_LISTED = 2000;

export function searchCommands(host: Host, session: Session, charts: ChartEditor): Commands {
  return {
    'chartlight.searchChart': () => searchChart(session, charts),
    'chartlight.searchStudy': () => searchStudy(host),
    'chartlight.findPatient': () => findPatient(host, session),
  };
}

async function searchChart(session: Session, charts: ChartEditor): Promise<void> {
  const chart = charts.current;
  if (!chart) return;
  const source = await livePick('Find in the whole chart', 'Words to find, in the hidden notes too', async (words) => {
    const { hits, total } = await session.review.call('search', chart.reviewer, chart.task.patient, words);
    return {
      title: words.trim()
        ? `${count(total, 'place')} in the whole chart${hits.length < total ? `; the first ${hits.length} are listed` : ''}`
        : undefined,
      // The date is the label, so that the list keeps the chart's order and is not sorted by its match.
      items: hits.map(({ source, where, quote }) => ({ label: plain(where), detail: plain(quote), value: source })),
    };
  });
  if (source && charts.current?.showing === chart.showing) await charts.reveal(source);
}

async function searchStudy(host: Host): Promise<void> {
  const study = await host.study();
  const words = await vscode.window.showInputBox({
    title: 'Search every chart',
    placeHolder: 'Words to find in notes and records',
  });
  if (!words?.trim()) return;
  const matches = await host.withProgress('Searching every chart', (job) =>
    inWorker('review', 'searchStudy', { study, words }, job),
  );
  if (!matches.length) return void vscode.window.showInformationMessage('No chart holds those words.');
  const items = matches.slice(0, MAX_LISTED).map((match) => ({
    label: plain(`Patient ${oneLine(match.patient)}`),
    description: plain(`${count(match.total, 'place')}, first on ${match.where}`),
    detail: plain(match.quote),
    match,
  }));
  const title = `Found in ${count(matches.length, 'chart')}${items.length < matches.length ? `; the first ${MAX_LISTED} are listed` : ''}`;
  const picked = await vscode.window.showQuickPick(items, { title, matchOnDetail: true, ignoreFocusOut: true });
  if (picked) await host.openChart(picked.match.patient, { at: picked.match.source });
}

async function findPatient(host: Host, session: Session): Promise<void> {
  await host.study();
  const patient = await livePick('Find a patient', 'Patient number, or part of it', async (typed) => {
    const patients = await session.review.call('findPatients', typed);
    return { items: patients.map((value) => ({ label: plain(oneLine(value)), value })) };
  });
  if (patient !== undefined) await host.openChart(patient);
}
