import { hash32 } from '../random';
import type { Note } from './timeline';

const MADE_UP = /^note-[\da-f]{8}$/;
const REPEAT = / \(\d+\)$/;

/** An id for a note that has none. It follows from the note alone, so spans keep their place when others are added. */
export function madeUpNoteId({ date = '', text }: Pick<Note, 'date' | 'text'>): string {
  const opening = text.slice(0, 400).replace(/\s+/g, '').slice(0, 200);
  return `note-${hash32(date.slice(0, 10), opening).toString(16).padStart(8, '0')}`;
}

/** The id that a note's source gave it, if any. */
export function sourceNoteId({ id }: Note): string | undefined {
  const original = id.replace(REPEAT, '');
  return MADE_UP.test(original) ? undefined : original;
}

/** Renames the second note with the id "n1" to "n1 (2)", and so on. Earlier notes never change. */
export function makeNoteIdsUnique(notes: Note[]): void {
  const lastRepeat = new Map<string, number>();
  for (const note of notes) {
    const { id } = note;
    let repeat = lastRepeat.get(id) ?? 1;
    while (lastRepeat.has(note.id)) note.id = `${id} (${++repeat})`;
    lastRepeat.set(note.id, 1).set(id, repeat);
  }
}
