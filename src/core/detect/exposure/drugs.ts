import type { Definition } from '../../definition/schema';
import type { ChartAnalysis } from '../analysis';
import type { ChartFacts } from '../facts';
import { blanketStops } from './blanket-stops';
import { periodsOf, type PeriodSettings } from './periods';
import { mentionSignals, orderSignal, switchSignals, type Signal } from './signals';

export interface Exposure extends Pick<ChartAnalysis, 'periods' | 'otherPeriods'> {
  /** Everything that the chart says of the definition's drug. */
  signals: Signal[];
}

/** The periods on the drug and on each of the other drugs. */
export function exposureOf(chart: ChartFacts, { drug, otherDrugs }: Definition, settings: PeriodSettings): Exposure {
  const { statements, records } = chart;
  const byDrug = new Map<string, Signal[]>([drug, ...otherDrugs].map(({ name }) => [name, []]));
  for (const record of records) {
    if (record.concept === 'drug' || record.concept === 'other-drug')
      byDrug.get(record.name)?.push(orderSignal(record));
  }
  for (const statement of statements) {
    for (const mention of statement.mentions) {
      if (mention.status) byDrug.get(mention.name)?.push(...mentionSignals(statement, mention));
    }
  }
  const signalsOf = (name: string): Signal[] => byDrug.get(name) ?? [];
  const others = otherDrugs.filter(({ name }) => name !== drug.name && signalsOf(name).length > 0);
  const switches = others.flatMap(({ name, replaces }) => (replaces ? switchSignals(signalsOf(name)) : []));
  const own = signalsOf(drug.name);
  const stops = blanketStops(chart, settings.occurrences).filter((stop) => own.some(({ day }) => day < stop.day));
  const signals = [...own, ...switches, ...stops];
  const otherPeriods = others.map(({ name }) => [name, periodsOf(signalsOf(name), settings)] as const);
  return {
    signals,
    periods: periodsOf(signals, settings),
    otherPeriods: Object.fromEntries(otherPeriods.filter(([, periods]) => periods.length > 0)),
  };
}
