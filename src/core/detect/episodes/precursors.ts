import type { Definition } from '../../definition/schema';
import type { Mention, NoteReader } from '../../text/annotation';
import { PhraseFinder } from '../../text/match/finder';
import { timeOf } from '../../text/time/attach';
import { middle } from '../../text/time/calendar';
import type { Day, Source, Span } from '../../timeline/timeline';
import { codeMatcher } from '../codes';
import { between } from '../days';
import type { ChartFacts, DatedNote } from '../facts';
import type { Occurrence } from './group';

type Setting = Definition['otherCauses'][number]['settings'][number] & { name: string };

/** An injury, a procedure or the like that explains an episode, though no sentence need say so. */
export interface Precursor {
  /** Of the other cause. */
  name: string;
  source: Source;
}

/** The days after an episode's first report in which notes still work out its cause. */
export const WORK_UP_DAYS = 7;
const MOST_NOTES = 30;
const MOST_PER_NOTE = 40;
const CUE_REACH = 30;
/** In "her son pushed her into the door" the relative is the agent. */
const DONE_TO_PATIENT = / (?:him|her|me) (?:by|against|down|to|in|into|on|up)\b| with (?:his|her|my)$/i;
/** "Access site healed" explains nothing. */
const SOUND =
  /^:? (?:(?:is|are|was|has|looks?|well)[ -])*(?:healed|clean|fine|dry|intact|benign|unremarkable|c\/?d\/?i)\b/i;
const PLANNED = /^ (?:is |was )?(?:planned|scheduled|booked|recommended|advised|deferred|postponed|cancell?ed)\b/i;

/** Searches the notes and records around an episode for the settings of the definition's other causes. */
export function createPrecursorFinder(
  { otherCauses, exclude, language }: Definition,
  read: NoteReader,
): (occurrence: Occurrence, chart: ChartFacts) => Precursor[] {
  const settings = otherCauses.flatMap(({ name, settings }) => settings.map((setting) => ({ ...setting, name })));
  const finder = new PhraseFinder<Setting | undefined>(
    [
      {
        phrases: [
          ...exclude,
          ...otherCauses.flatMap(({ unless }) => unless),
          ...settings.flatMap(({ unless }) => unless),
        ],
        value: undefined,
      },
      ...settings.map((setting) => ({ phrases: setting.after, value: setting })),
    ],
    language.lists,
  );
  const settingsIn = (text: string): (Span & { settings: Setting[] })[] =>
    finder
      .find(text)
      .flatMap(({ start, end, values }) =>
        values[0] ? { start, end, settings: values.filter((each) => each !== undefined) } : [],
      );
  const settingOfCode = codeMatcher(settings);
  const longest = Math.max(0, ...settings.map(({ withinDays }) => withinDays));

  function inNote(
    { day, event, note: { text }, kind }: DatedNote,
    occurrence: Occurrence,
    chart: ChartFacts,
  ): Precursor[] {
    const signs = occurrence.signs.filter(({ source }) => source.event === event);
    const isRead = signs.length > 0 || day <= occurrence.day + 1;
    const found = isRead ? settingsIn(text).slice(0, MOST_PER_NOTE) : [];
    if (found.length === 0) return [];
    const { mentions } = read(
      text,
      found.map(({ start, end }) => ({ start, end, concept: 'other-cause' })),
    );
    return mentions.flatMap((mention, i) => {
      const isDoneToPatient = DONE_TO_PATIENT.test(text.slice(mention.start, mention.end));
      if (mention.context.some((each) => each !== 'historical' && !(isDoneToPatient && each === 'other-person')))
        return [];
      if (PLANNED.test(text.slice(mention.end, mention.end + CUE_REACH))) return [];
      const beside = signs.find(({ statement: { span } }) => span.start <= mention.start && mention.start < span.end);
      if (!beside && SOUND.test(text.slice(mention.end, mention.end + CUE_REACH))) return [];
      const isBlamed = beside?.statement.evidence.some((each) => each.kind === 'other-cause' && !each.cause);
      const isFollowed = chart.cuesIn(text, leadOf(mention))('follows').length > 0;
      const time = timeOf(text, mention, [], day);
      // A later note that does not speak of the event counts only for what it dates.
      if (!time && day > occurrence.day && signs.length === 0) return [];
      const when = time ? middle(time) : day < occurrence.day ? day : undefined;
      // Notes tell things in order, and what comes after the event may be its treatment.
      const isFirst =
        isFollowed ||
        (when ?? Infinity) < occurrence.day ||
        (day === occurrence.day && comesBefore(event, mention, occurrence));
      const isCurrent =
        time !== undefined ||
        (beside !== undefined && isFollowed) ||
        ((mention.counts || isDoneToPatient) && day <= occurrence.day);
      const isTimed = time !== undefined || isFollowed || kind === 'procedure';
      const setting = found[i].settings.find(
        (each) =>
          isBlamed || (isCurrent && (isTimed || !each.needsTiming) && explains(each, occurrence, when, isFirst)),
      );
      return setting ? { name: setting.name, source: { event, start: mention.start, end: mention.end } } : [];
    });
  }

  return (occurrence, chart) => {
    const { day, onset } = occurrence;
    const notes = [
      ...between(chart.notes, onset.from - longest, Math.min(onset.to, day - 1)).slice(-MOST_NOTES),
      ...between(chart.notes, day, day + WORK_UP_DAYS).slice(0, MOST_NOTES),
    ];
    const recorded = between(chart.history, middle(onset) - longest, middle(onset)).flatMap(
      ({ day: when, event, record }) => {
        const named =
          record.kind === 'procedure'
            ? settingsIn(record.name ?? '').flatMap((each) => each.settings)
            : [settingOfCode(record)];
        const setting = named.find((each) => each && explains(each, occurrence, when, when < middle(onset)));
        return setting ? { name: setting.name, source: { event } } : [];
      },
    );
    // The type of an earlier note can be the only word that something was done.
    const performed = notes.flatMap(({ day: when, event, note, kind }) => {
      if (kind !== 'procedure' || when >= middle(onset)) return [];
      const named = settingsIn(note.type ?? '').flatMap((each) => each.settings);
      const setting = named.find((each) => explains(each, occurrence, when, true));
      return setting ? { name: setting.name, source: { event } } : [];
    });
    return [...notes.flatMap((note) => inNote(note, occurrence, chart)), ...recorded, ...performed];
  };
}

function leadOf({ start, sentence }: Mention): Span {
  return { start: Math.max(sentence.start, start - CUE_REACH), end: start };
}

function comesBefore(event: number, { start }: Span, { signs: [first] }: Occurrence): boolean {
  return !first || (first.source.event === event && start < (first.source.start ?? 0));
}

function explains(
  { sites, withinDays, anyOrder }: Setting,
  { site, onset }: Occurrence,
  when: Day | undefined,
  isFirst: boolean,
): boolean {
  const isInTime = when === undefined || (when <= onset.to && onset.from - when <= withinDays);
  return (site === undefined || sites.includes(site)) && isInTime && (isFirst || anyOrder);
}
