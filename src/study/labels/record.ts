import { randomUUID } from 'node:crypto';
import { groupBy } from '../../core/groups';
import { answersFor } from '../../core/labels/answers';
import type { Answers, LabelEvent, Picked, SpanLabel, Verdict } from '../../core/labels/event';
import { checkReviewerName, reviewerKey } from '../../core/labels/reviewer';
import { isDecision, sameReviewer, standing, undoneIds } from '../../core/labels/state';
import type { Study } from '../study';
import { keepGuideline } from './guidelines';
import { appendEvents, readLabels, replaceDrafts } from './store';

export { checkReviewerName };

/** Who looked at which chart, and what they could see. */
export interface Sitting {
  patient: string;
  reviewer: string;
  /** The study's definition by default. */
  target?: string;
  picked: Picked;
  chartHash: string;
  scoresVisible: boolean;
  highlightsVisible: boolean;
  seconds?: number;
}

export interface FormInput {
  comment?: string;
  answers?: Answers;
}

export interface VerdictInput extends Sitting, FormInput {
  verdict: Verdict;
  /** It is an adjudicator's. */
  ruling?: boolean;
}

export interface MarkInput extends Sitting {
  span: SpanLabel;
}

export type DraftInput = Pick<Sitting, 'patient' | 'reviewer'> & Partial<Sitting> & FormInput;

let lastWrite: Promise<unknown> = Promise.resolve();

/** Keeps this process's writes in the order that they were asked for: a draft never lands after its verdict. */
function inTurn<T>(write: () => Promise<T>): Promise<T> {
  const result = lastWrite.then(write);
  lastWrite = result.catch(() => undefined);
  return result;
}

/** The verdict is on disk when this resolves. */
export async function saveVerdict(study: Study, input: VerdictInput): Promise<LabelEvent> {
  return (await saveVerdicts(study, [input]))[0];
}

/** Saves verdicts and marks with one write for each reviewer. */
export async function saveVerdicts(study: Study, inputs: (VerdictInput | MarkInput)[]): Promise<LabelEvent[]> {
  const made = inputs.map((input) =>
    newEvent(study, 'span' in input ? 'span' : input.ruling ? 'ruling' : 'verdict', input),
  );
  return inTurn(async () => {
    const { events } = await readLabels(study);
    const drafts = events.filter(({ kind }) => kind === 'draft');
    for (const batch of groupBy(made, ({ reviewer }) => reviewerKey(reviewer)).values()) {
      const { reviewer } = batch[0];
      await appendEvents(study, reviewer, (own) => linkToEarlier(batch, [events, own]));
      // The labels are on disk, so nothing that fails from here on may be reported as a failure to save.
      const finished = (draft: LabelEvent): boolean =>
        batch.some((event) => isDecision(event) && sameForm(event, draft));
      if (drafts.some(finished)) {
        await replaceDrafts(study, reviewer, (all) => all.filter((draft) => !finished(draft))).catch(() => undefined);
      }
    }
    await keepGuideline(study).catch(() => undefined);
    return made;
  });
}

/** Takes marks out of a chart, in a way that can be undone. */
export async function saveMarkRemoval(study: Study, sitting: Sitting, marks: LabelEvent[]): Promise<void> {
  const removal = { ...newEvent(study, 'span', sitting), supersedes: marks.map(({ id }) => id) };
  await inTurn(() => appendEvents(study, removal.reviewer, () => [removal]));
}

/** Keeps what is in a chart's form, in place of the draft before it. The next verdict on the chart clears it. */
export async function saveDraft(study: Study, input: DraftInput): Promise<void> {
  const unknown = { picked: 'hand', chartHash: '', scoresVisible: false, highlightsVisible: false } as const;
  await inTurn(() => putDraft(study, newEvent(study, 'draft', { ...unknown, ...input })));
}

function putDraft(study: Study, draft: LabelEvent): Promise<void> {
  return replaceDrafts(study, draft.reviewer, (all) => [...all.filter((other) => !sameForm(other, draft)), draft]);
}

/** Takes back the reviewer's latest event that is not yet undone, and returns it. What it replaced stands again. */
export function undoLast(study: Study, reviewer: string): Promise<LabelEvent | undefined> {
  return inTurn(async () => {
    const { events } = await readLabels(study);
    let last = undefined as LabelEvent | undefined;
    await appendEvents(study, reviewer, (own) => {
      const undone = undoneIds(events.concat(own));
      last = own.findLast(({ kind, id }) => kind !== 'undo' && !undone.has(id));
      return last ? [{ ...newEvent(study, 'undo', sittingOf(last)), supersedes: [last.id] }] : [];
    });
    if (last && (last.comment || last.answers) && !last.supersedes.length) {
      // A slip of the finger should not cost what was typed in the form.
      await putDraft(study, newEvent(study, 'draft', { ...last, verdict: undefined })).catch(() => undefined);
    }
    return last;
  });
}

function sittingOf({
  patient,
  reviewer,
  target,
  picked,
  chartHash,
  scoresVisible,
  highlightsVisible,
}: Sitting): Sitting {
  return { patient, reviewer, target, picked, chartHash, scoresVisible, highlightsVisible };
}

function newEvent(
  study: Study,
  kind: LabelEvent['kind'],
  input: Sitting & FormInput & Pick<LabelEvent, 'verdict' | 'span'>,
): LabelEvent {
  const { verdict, comment, span, seconds } = input;
  const answers = verdict ? answersFor(verdict, input.answers, study.definition.form) : input.answers;
  return {
    id: randomUUID(),
    kind,
    ...sittingOf(input),
    reviewer: checkReviewerName(input.reviewer),
    target: input.target ?? study.definition.id,
    supersedes: [],
    at: new Date().toISOString(),
    definitionVersion: study.definitionVersion,
    guidelineVersion: study.guidelineVersion,
    ...(verdict && { verdict }),
    ...(comment && { comment }),
    ...(answers && Object.keys(answers).length > 0 && { answers }),
    ...(span && { span }),
    ...(seconds !== undefined && { seconds }),
  };
}

/** Makes each new event supersede the standing ones that answer the same question. */
function linkToEarlier(batch: LabelEvent[], known: LabelEvent[][]): LabelEvent[] {
  const histories = new Map(batch.map(({ patient }) => [patient, new Map<string, LabelEvent>()]));
  for (const events of known) for (const event of events) histories.get(event.patient)?.set(event.id, event);
  for (const event of batch) {
    const history = histories.get(event.patient) ?? new Map<string, LabelEvent>();
    event.supersedes = standing([...history.values()])
      .filter((earlier) => replaces(event, earlier))
      .map(({ id }) => id);
    history.set(event.id, event);
  }
  return batch;
}

function replaces(event: LabelEvent, earlier: LabelEvent): boolean {
  if (event.kind !== earlier.kind || event.target !== earlier.target) return false;
  if (event.kind === 'ruling') return true;
  if (!sameReviewer(event.reviewer, earlier.reviewer)) return false;
  return !event.span || (earlier.span !== undefined && sameMark(event.span, earlier.span));
}

/** The same words can be both cited and corrected, but have only one correction. */
function sameMark(a: SpanLabel, b: SpanLabel): boolean {
  const samePlace = a.note === b.note && a.start === b.start && a.end === b.end;
  return samePlace && (a.action === 'cite') === (b.action === 'cite');
}

function sameForm(a: LabelEvent, b: LabelEvent): boolean {
  return a.patient === b.patient && a.target === b.target && sameReviewer(a.reviewer, b.reviewer);
}
