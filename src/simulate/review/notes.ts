import { isoDate } from '../../core/timeline/dates';
import type { Day, Note, Span } from '../../core/timeline/timeline';
import type { Chance } from '../chance';
import { encounterNotes, type PlannedNote } from './encounter-notes';
import { BACKGROUND_NOTES, ROUTINE_CALL, VISIT_NOTES } from './phrases/routine-notes';
import { Scribe } from './scribe';
import type { Encounter, Period, Story, Visit } from './story';

/** A sentence that the verdict rests on. */
export interface Basis extends Span {
  note: string;
}

/** Weights beside those of the background notes. */
const ROUTINE_VISITS = [
  { weight: 32, noteType: 'Office visit', history: '', plan: '' },
  { weight: 8, noteType: 'Cardiology visit', history: '', plan: '' },
  { weight: 5, noteType: 'Telephone encounter', ...ROUTINE_CALL },
] as const;
const ROUTINE_NOTES = [...ROUTINE_VISITS, ...BACKGROUND_NOTES];

/** Writes `count` notes within `span`, or as many more as the story cannot do without. */
export function writeNotes(
  story: Story,
  { count, span, unrelated }: { count: number; span: Period; unrelated: Encounter[] },
  chance: Chance,
): { notes: Note[]; basis: Basis[] } {
  const scribe = new Scribe(story, chance);
  const encounters = [story.index, ...story.encounters, ...unrelated];
  const told = [
    ...encounters.flatMap((encounter) => encounterNotes(story, encounter, scribe)),
    ...story.visits.map((visit) => visitNote(visit, scribe)),
  ];
  const optional = told.filter(({ essential }) => !essential);
  const room = count - (told.length - optional.length);
  const kept = new Set(chance.some(optional, Math.ceil(room * 0.6)));
  const planned = told.filter((note) => note.essential || kept.has(note));
  while (planned.length < count) {
    const day = chance.between(span.from, span.to);
    const inHospital = encounters.some((encounter) => encounter.onset <= day && day <= encounter.discharge);
    if (!inHospital) planned.push(routineNote(story, day, scribe, chance));
  }

  const basis: Basis[] = [];
  const notes = planned
    .sort((a, b) => a.day - b.day)
    .map(({ day, noteType, write }, i): Note => {
      const id = `n${i + 1}`;
      const { text, spans } = takeMarks(tidy(write()));
      basis.push(...spans.map((span) => ({ note: id, ...span })));
      return { kind: 'note', id, date: isoDate(day), type: noteType, text };
    });
  return { notes, basis };
}

function visitNote({ day, noteType, history, plan }: Visit, scribe: Scribe): PlannedNote {
  const write = (): string => scribe.write(VISIT_NOTES[noteType], day, { news: history, newsPlan: plan });
  return { day, noteType, essential: true, write };
}

function routineNote(story: Story, day: Day, scribe: Scribe, chance: Chance): PlannedNote {
  const kind = chance.weighted(ROUTINE_NOTES);
  if ('template' in kind) {
    return { day, noteType: kind.noteType, essential: false, write: () => scribe.write(kind.template, day) };
  }
  const tooEarly = kind.noteType === 'Cardiology visit' && day < story.index.day;
  return visitNote({ ...kind, day, noteType: tooEarly ? 'Office visit' : kind.noteType }, scribe);
}

/** Closes the gaps that empty slots leave. */
function tidy(text: string): string {
  return text.replace(/ +(?=[ \n])|(?<=:\n)\n|\n(?=\n\n)/g, '');
}

/** Takes the `[[` and `]]` out of a note, and says what stood between them. */
function takeMarks(marked: string): { text: string; spans: Span[] } {
  const spans: Span[] = [];
  if (!marked.includes('[[')) return { text: marked, spans };
  const text = marked.replace(/\[\[(.*?)\]\]/g, (_, sentence: string, at: number) => {
    const start = at - '[[]]'.length * spans.length;
    spans.push({ start, end: start + sentence.length });
    return sentence;
  });
  return { text, spans };
}
