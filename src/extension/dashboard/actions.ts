import { relative } from 'node:path';
import * as vscode from 'vscode';
import type { Evaluation } from '../../core/evaluation/evaluation';
import { targetPercent } from '../../core/evaluation/figures';
import type { FromDashboard } from '../../protocol/dashboard';
import { inWorker } from '../../study/workers/workers';
import type { Host } from '../host';
import { offerFile } from '../offer-file';

/** The messages that change or export the study. */
export type Action = Exclude<FromDashboard, { type: 'ready' | 'setMargin' | 'listMistakes' | 'openMistake' }>;

interface Context {
  host: Host;
  /** What the researcher was looking at when she asked. */
  evaluation: Evaluation;
  margin: number;
}

const IN_THE_QUEUE = 'Its charts come first in the queue.';

/** Does what was asked, and says what came of it. */
export async function perform(action: Action, { host, evaluation, margin }: Context): Promise<string> {
  const study = await host.study();
  const changed = async (outcome: string): Promise<string> => {
    await host.reload();
    return outcome;
  };
  const saved = (what: string, path: string): string => {
    offerFile(`Saved ${what} as ${relative(study.dir, path)} in the study folder.`, path);
    return '';
  };

  switch (action.type) {
    case 'retrain':
      await vscode.commands.executeCommand('chartlight.retrain');
      return changed('');
    case 'goBack': {
      const id = evaluation.model?.comparison?.previous.id;
      return id ? changed((await inWorker('models', 'use', { study, id })).message) : '';
    }
    case 'setTargetPpv':
      await inWorker('evaluation', 'setting', { study, path: ['targetPpv'], value: action.targetPpv });
      await host.reload();
      // Cut-offs are chosen in training.
      if (evaluation.model) await vscode.commands.executeCommand('chartlight.retrain');
      return changed(`The target PPV is now ${targetPercent(action.targetPpv)}.`);
    case 'setOrder':
      await inWorker('evaluation', 'setting', { study, path: ['review', 'order'], value: action.order });
      return changed('The queue is in its new order.');
    case 'drawSample': {
      const { charts, design, flaggedOnly } = action;
      await host.withProgress('Drawing a sample', (job) =>
        inWorker('evaluation', 'sample', { study, charts, design, flaggedOnly }, job),
      );
      return changed(`The sample is drawn. ${IN_THE_QUEUE}`);
    }
    case 'drawWave':
      await inWorker('evaluation', 'wave', { study, charts: action.charts });
      return changed(`The wave is drawn. ${IN_THE_QUEUE}`);
    case 'saveReport':
      return saved(
        'the report',
        await host.withProgress('Saving the report', (job) =>
          inWorker('evaluation', 'saveReport', { study, margin }, job),
        ),
      );
    case 'saveCohort':
      return saved(
        'the final cohort',
        await host.withProgress('Exporting the cohort', (job) => inWorker('evaluation', 'saveCohort', { study }, job)),
      );
    case 'copyMethods':
      await vscode.env.clipboard.writeText(evaluation.methodsParagraph);
      return 'The methods paragraph is on the clipboard.';
  }
}
