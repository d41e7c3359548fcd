import * as z from 'zod';
import { termsSchema as terms } from '../text/language';

/** Words that place one sentence in the course of the whole chart. Where two overlap, the longer wins. */
export const courseCuesSchema = z
  .strictObject({
    recurs: terms.describe('The event has happened anew: "recurrent", "again".'),
    presents: terms.describe('The event brings the patient in now: "presents with".'),
    retold: terms.describe('The event is being retold: "was admitted with".'),
    aftermath: terms.describe('The event is one already known: "resolved", "unchanged".'),
    recent: terms.describe('The event came in the weeks before the note.'),
    remote: terms.describe('The event is of no particular time: "history of".'),
    noFurther: terms.describe('A denial which grants that the event did happen: "no further".'),
    list: terms.describe('The drug stands in a medication list, which may be stale.'),
    inUse: terms.describe('Before a drug: the writer says that it is being taken.'),
    atHome: terms.describe('The drug was being taken before this note.'),
    lapsed: terms.describe('The drug ended some time before this note.'),
    finished: terms.describe('Just before a drug: it ends here.'),
    wished: terms.describe('Before a drug: ending it is only asked for.'),
    lastDose: terms.describe('The date beside the drug is that of its last dose.'),
    finalDose: terms.describe('Just before a drug: no dose follows this one, as in "his final Plavix".'),
    endedIt: terms.describe('After a drug, and without naming it again: it has ended.'),
    neverIt: terms.describe('After a drug, and without naming it again: it was never taken.'),
    refusedIt: terms.describe('After a drug, and without naming it again: it was turned down.'),
    missed: terms.describe('Doses were missed, which is a hold rather than a stop.'),
    never: terms.describe('The drug was ordered and never taken.'),
    refused: terms.describe('The patient turned the drug down.'),
    fixedCourse: terms.describe('After a duration: the drug ends there.'),
    whileOn: terms.describe('Before a drug: the event happened on it.'),
    beforeDrug: terms.describe('Before a drug: the event came before it.'),
    blames: terms.describe('Before a drug: it caused or worsened the event.'),
    blamed: terms.describe('After a drug: it caused or worsened the event.'),
    because: terms.describe('Between the end of a drug and the event: the event led to it.'),
    resumes: terms.describe('The drug is taken up again after a hold.'),
    unresumed: terms.describe('The drug was not taken up again after a hold.'),
    follows: terms.describe('Before another cause: it came before the event.'),
    denial: terms.describe('Cancels a cue that comes just after it.'),
    none: terms.describe('Phrases that hold a cue and are not one.'),
    procedureNotes: terms.describe('Note types that tell what was done on their day.'),
    acuteNotes: terms.describe('Note types in which an event is news.'),
    summaryNotes: terms.describe('Note types that retell a stay, so that their "two days ago" is not from their date.'),
  })
  .prefault({});

export type CourseCue = Exclude<keyof z.infer<typeof courseCuesSchema>, `${string}Notes`>;
