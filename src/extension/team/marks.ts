import * as vscode from 'vscode';
import { UserError } from '../../core/errors';
import type { SpanLabel } from '../../core/labels/event';
import { selectedWords, type Words } from '../../core/labels/selection';
import { placeSpan } from '../../core/labels/spans';
import { CONCEPTS, conceptName, describeMark, readingsOf } from '../../core/labels/vocabulary';
import type { Concept } from '../../core/text/annotation';
import type { Study } from '../../study/study';
import { Workers } from '../../study/workers/workers';
import type { ActiveChart, Commands, Host } from '../host';
import { plain } from '../messages';
import { choose } from '../ask';

const SAVED_NOTICE_MS = 4000;

export function openChart(host: Host): ActiveChart {
  const chart = host.activeChart();
  if (!chart) throw new UserError('Open a chart first.');
  return chart;
}

export function markCommands(host: Host): Commands {
  // Marks come in runs. One lasting thread saves them in order and reads the label files only once.
  const thread = new Workers(1);
  host.context.subscriptions.push({ dispose: () => thread.close() });
  /** The chart and the selection are taken before any question is asked, since both can change meanwhile. */
  const marking =
    (make: (chart: ActiveChart, study: Study) => SpanLabel | Promise<SpanLabel>) => async (): Promise<void> => {
      const chart = openChart(host);
      const [study, reviewer] = [await host.study(), await host.reviewer()];
      const span = await make(chart, study);
      await thread.run('labels', 'saveMark', { study, options: { ...chart.sitting, reviewer, span } });
      await saved(host, describeMark(span, study.definition));
    };
  return {
    'chartlight.citeEvidence': marking(({ timeline, selection }) => ({
      action: 'cite',
      ...selectedWords(timeline, selection),
    })),
    'chartlight.addMention': marking(async ({ timeline, selection }, { definition }) => {
      const words = selectedWords(timeline, selection);
      const concepts = CONCEPTS.map((value) => ({ label: conceptName(value, definition), value }));
      const concept = await choose('Add a missed mention', 'What do these words mention?', concepts);
      return { action: 'add', ...words, concept, reading: await askForReading('Add a missed mention', concept) };
    }),
    'chartlight.rejectHighlight': marking(async (chart, study) => ({
      action: 'reject',
      ...(await shownHighlight(thread, chart, study)),
    })),
    'chartlight.correctHighlight': marking(async (chart, study) => {
      const words = await shownHighlight(thread, chart, study);
      return { action: 'correct', ...words, reading: await askForReading(`Correct “${words.quote}”`, words.concept) };
    }),
    'chartlight.removeMark': () => removeMark(host, thread),
  };
}

/** Where highlights are hidden, these commands must not tell where they would be. */
function shownHighlight(
  thread: Workers,
  { timeline, selection, sitting }: ActiveChart,
  study: Study,
): Promise<Required<Words>> {
  if (!sitting.highlightsVisible) throw new UserError('Highlights are hidden in this study.');
  return thread.run('labels', 'highlight', { study, options: { timeline, selection } });
}

function askForReading(title: string, concept: Concept): Promise<string | undefined> {
  const readings = readingsOf(concept).map(({ label, reading }) => ({ label, value: reading }));
  return choose(title, 'What does the note say about it?', readings);
}

async function removeMark(host: Host, thread: Workers): Promise<void> {
  const { timeline, selection, sitting } = openChart(host);
  const [study, reviewer] = [await host.study(), await host.reviewer()];
  const { marks, atSelection } = await thread.run('labels', 'marks', {
    study,
    options: { timeline, selection, reviewer },
  });
  const choices = marks.map((mark) => ({
    label: `“${mark.span.quote.replace(/\s+/g, ' ')}”`,
    description: describeMark(mark.span, study.definition),
    detail: placeSpan(timeline, mark.span) ? undefined : 'Orphaned: its note has changed or gone',
    value: mark,
  }));
  const mark = atSelection && marks.length === 1 ? marks[0] : await choose('Remove my mark', 'Which one?', choices);
  await thread.run('labels', 'removeMark', {
    study,
    options: { sitting: { ...sitting, reviewer, target: mark.target }, mark },
  });
  await saved(host, 'Removed your mark');
}

async function saved(host: Host, what: string): Promise<void> {
  await host.reload();
  vscode.window.setStatusBarMessage(`$(check) ${plain(what)}`, SAVED_NOTICE_MS);
}
