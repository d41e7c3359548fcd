import * as vscode from 'vscode';
import { UserError } from '../../core/errors';
import type { SpanLabel } from '../../core/labels/event';
import { placeSpan } from '../../core/labels/spans';
import { CONCEPTS, conceptName, describeMark, readingsOf } from '../../core/labels/vocabulary';
import type { Concept } from '../../core/text/annotation';
import { highlightAt, ownMarks, selectedWords } from '../../study/labels/marks';
import { saveMarkRemoval, saveVerdicts } from '../../study/labels/record';
import type { Study } from '../../study/study';
import type { ActiveChart, Commands, Host } from '../host';
import { plain } from '../messages';
import { choose } from './ask';

const SAVED_NOTICE_MS = 4000;

export function openChart(host: Host): ActiveChart {
  const chart = host.activeChart();
  if (!chart) throw new UserError('Open a chart first.');
  return chart;
}

export function markCommands(host: Host): Commands {
  /** The chart and the selection are taken before any question is asked, since both can change meanwhile. */
  const marking =
    (make: (chart: ActiveChart, study: Study) => SpanLabel | Promise<SpanLabel>) => async (): Promise<void> => {
      const chart = openChart(host);
      const [study, reviewer] = [await host.study(), await host.reviewer()];
      const span = await make(chart, study);
      await saveVerdicts(study, [{ ...chart.sitting, reviewer, span }]);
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
    'chartlight.rejectHighlight': marking((chart, study) => ({ action: 'reject', ...shownHighlight(chart, study) })),
    'chartlight.correctHighlight': marking(async (chart, study) => {
      const words = shownHighlight(chart, study);
      return { action: 'correct', ...words, reading: await askForReading(`Correct “${words.quote}”`, words.concept) };
    }),
    'chartlight.removeMark': () => removeMark(host),
  };
}

/** Where highlights are hidden, these commands must not tell where they would be. */
function shownHighlight({ timeline, selection, sitting }: ActiveChart, study: Study): ReturnType<typeof highlightAt> {
  if (!sitting.highlightsVisible) throw new UserError('Highlights are hidden in this study.');
  return highlightAt(study, timeline, selection);
}

function askForReading(title: string, concept: Concept): Promise<string | undefined> {
  const readings = readingsOf(concept).map(({ label, reading }) => ({ label, value: reading }));
  return choose(title, 'What does the note say about it?', readings);
}

async function removeMark(host: Host): Promise<void> {
  const { timeline, selection, sitting } = openChart(host);
  const [study, reviewer] = [await host.study(), await host.reviewer()];
  const { marks, atSelection } = await ownMarks(study, timeline, selection, reviewer);
  const choices = marks.map((mark) => ({
    label: `“${mark.span.quote.replace(/\s+/g, ' ')}”`,
    description: describeMark(mark.span, study.definition),
    detail: placeSpan(timeline, mark.span) ? undefined : 'Orphaned: its note has changed or gone',
    value: mark,
  }));
  const mark = atSelection && marks.length === 1 ? marks[0] : await choose('Remove my mark', 'Which one?', choices);
  await saveMarkRemoval(study, { ...sitting, reviewer, target: mark.target }, [mark]);
  await saved(host, 'Removed your mark');
}

async function saved(host: Host, what: string): Promise<void> {
  await host.reload();
  vscode.window.setStatusBarMessage(`$(check) ${plain(what)}`, SAVED_NOTICE_MS);
}
