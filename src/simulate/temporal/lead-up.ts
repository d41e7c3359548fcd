import { isoDate } from '../../core/timeline/dates';
import type { Day, StructuredEvent } from '../../core/timeline/timeline';
import type { Chance } from '../chance';
import type { Ade, Family, Item } from './families';

/** An ADE that a patient really had. */
export interface TrueAde {
  code: string;
  coded: boolean;
}

/** Of those coded with a sibling, the share who really had the ADE. */
const UNCODED = 0.04;
/** Of those who had the ADE, the share whose record shows no warning of it. */
const SILENT = 0.08;
const HISTORY_DAYS = 90;

/** The events that lead up to a code of this family on `day`: `coded`, or else a sibling. */
export function leadUp(
  family: Family,
  coded: Ade | undefined,
  day: Day,
  chance: Chance,
): { events: StructuredEvent[]; ades: TrueAde[] } {
  const had = coded ?? (chance.happens(UNCODED) ? chance.pick(family.ades) : undefined);
  const shown = chance.happens(SILENT) ? undefined : had;
  const events = [dated(coded?.diagnosis ?? chance.pick(family.siblings), day, chance)];
  const add = (item: Item, times: number, within: number): void => {
    for (let i = 0; i < times; i++) events.push(dated(item, day - chance.between(1, within), chance));
  };
  for (const ade of family.ades) {
    for (const item of ade.immediate) {
      if (ade === shown && chance.happens(0.55)) add(item, 1, chance.pick([1, 2, 3, 7]));
      if (chance.happens(0.25)) add(item, chance.between(1, 2), HISTORY_DAYS);
    }
    for (const item of ade.cumulative) {
      if (ade === shown && chance.happens(0.55)) add(item, chance.between(2, 7), 60);
      else if (chance.happens(0.25)) add(item, chance.between(1, 3), HISTORY_DAYS);
    }
  }
  return { events, ades: had ? [{ code: `${had.diagnosis.code}`, coded: had === coded }] : [] };
}

export function dated({ range, ...item }: Item, day: Day, chance: Chance): StructuredEvent {
  return { ...item, date: isoDate(day), ...(range && { value: Number(chance.within(range).toPrecision(3)) }) };
}
