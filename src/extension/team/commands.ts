import { sameReviewer } from '../../core/labels/state';
import { inWorker } from '../../study/workers/workers';
import type { Commands, Host } from '../host';
import { assignCharts, freezeGold, showAgreement } from './coordinate';
import { exportLabels, makePacket, mergeLabels } from './exchange';
import { listEarlierLabels, watchGuideline } from './guideline-changes';
import { importLabels } from './import-labels';
import { markCommands, openChart } from './marks';
import { TeamPage } from './page';

export function teamCommands(host: Host): Commands {
  const page = new TeamPage();
  host.context.subscriptions.push(page, watchGuideline(host));
  return {
    'chartlight.assignCharts': () => assignCharts(host, page),
    'chartlight.showAgreement': () => showAgreement(host, page),
    'chartlight.freezeGold': () => freezeGold(host, page),
    'chartlight.makePacket': () => makePacket(host),
    'chartlight.mergeLabels': () => mergeLabels(host),
    'chartlight.exportLabels': () => exportLabels(host),
    'chartlight.importLabels': () => importLabels(host, page),
    'chartlight.chartHistory': () => showHistory(host, page),
    'chartlight.earlierGuideline': () => listEarlierLabels(host),
    ...markCommands(host),
  };
}

async function showHistory(host: Host, page: TeamPage): Promise<void> {
  const { timeline } = openChart(host);
  const reviewer = await host.reviewer();
  const { blocks } = await inWorker('labels', 'history', {
    study: await host.study(),
    options: { timeline, reviewer },
  });
  await page.show('Chart history', blocks, `History of patient ${timeline.patient}`);
  // The next person at this workstation may not have answered yet.
  page.closeWhen(host.onDidChange, async () => !sameReviewer(await host.reviewer(), reviewer));
}
