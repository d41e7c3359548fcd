import * as vscode from 'vscode';
import type { ChartView } from '../../core/review/document';
import { byReadingOrder } from '../../core/timeline/order';
import type { Source } from '../../core/timeline/timeline';
import type { Commands } from '../host';
import type { ChartEditor } from './chart-editor';

/** Moving through the open chart, and showing more or less of it at the same place. */
export function navigationCommands(charts: ChartEditor): Commands {
  /** Going to a view that shows less: stay at the nearest evidence, since the place itself may be hidden. */
  const narrow = (change: Partial<ChartView>): Promise<void> => charts.changeView(() => change, nearestStop(charts));
  const view = (): ChartView | undefined => charts.current?.document.view;
  return {
    'chartlight.nextEvidence': () => step(charts, 1),
    'chartlight.previousEvidence': () => step(charts, -1),
    'chartlight.toggleWholeChart': () =>
      view()?.mode === 'whole'
        ? narrow({ mode: 'evidence', expanded: [] })
        : charts.changeView(() => ({ mode: 'whole' }), charts.place),
    'chartlight.toggleMentions': () =>
      view()?.mode === 'evidence'
        ? charts.changeView(() => ({ mode: 'mentions' }), charts.place)
        : narrow({ mode: view()?.mode === 'whole' ? 'mentions' : 'evidence' }),
    'chartlight.toggleNote': () => {
      const [place, expanded] = [charts.place, view()?.expanded];
      if (!place || !expanded) return undefined;
      if (expanded.includes(place.event))
        return narrow({ expanded: expanded.filter((event) => event !== place.event) });
      return charts.changeView(() => ({ expanded: [...expanded, place.event] }), place);
    },
    'chartlight.nextPage': () => charts.changeView(({ page }) => ({ page: page + 1 })),
    'chartlight.previousPage': () => charts.changeView(({ page }) => ({ page: page - 1 })),
    'chartlight.focusChart': () => charts.focus(),
  };
}

/** The index of the last stop at or before the place being read, and whether the reader is exactly there. */
export function stopAt({ current, place }: ChartEditor): { index: number; exact: boolean } {
  if (!current || !place) return { index: -1, exact: false };
  const compare = byReadingOrder(current.timeline);
  const index = current.stops.findLastIndex((stop) => compare(stop, place) <= 0);
  return { index, exact: index >= 0 && compare(current.stops[index], place) === 0 };
}

function nearestStop(charts: ChartEditor): Source | undefined {
  const stops = charts.current?.stops ?? [];
  const { index } = stopAt(charts);
  const inSameNote = [stops[index], stops[index + 1]].find((stop) => stop && stop.event === charts.place?.event);
  return inSameNote ?? stops.at(Math.max(0, index));
}

async function step(charts: ChartEditor, direction: 1 | -1): Promise<void> {
  const { index, exact } = stopAt(charts);
  const stop = charts.current?.stops[direction > 0 || exact ? index + direction : index];
  if (stop) await charts.reveal(stop);
  else vscode.window.setStatusBarMessage(`No ${direction > 0 ? 'later' : 'earlier'} evidence in this chart`, 3000);
}
