import { UserError } from '../../../core/errors';
import type { Job } from '../../../core/job';
import type { SpanLabel } from '../../../core/labels/event';
import { bareWord, READINGS } from '../../../core/labels/vocabulary';
import type { Concept } from '../../../core/text/annotation';
import type { Span } from '../../../core/timeline/timeline';
import { findQuote, notesOf, spanPlacer, type NoteSpan } from '../../../exchange/labels/chart-text';
import type { ForeignDocument, ForeignLabel } from '../../../exchange/labels/foreign';
import type { Study } from '../../study';
import { ChartFinder } from '../find-charts';
import { checkReviewerName, type MarkInput, type VerdictInput } from '../record';
import { resolveTarget } from '../target';
import { meanings } from './meanings';

export interface TranslateOptions {
  /** For labels that do not name their own. */
  target?: string;
  /** What the file's own label names mean: a verdict, a kind of mark, or "ignore". */
  map?: Record<string, string>;
}

export type Imported = (VerdictInput | MarkInput) & { where: string };

/** Turns another tool's labels into this study's, with a message for each that does not fit. */
export async function translate(
  study: Study,
  documents: ForeignDocument[],
  options: TranslateOptions,
  job: Job,
): Promise<{ labels: Imported[]; problems: string[] }> {
  const finder = await ChartFinder.open(study, job);
  const [patientOf, meaningOf] = [patientFinder(finder), meanings(study.definition, options.map)];
  const defaultTarget = resolveTarget(study, options.target);
  const [labels, problems] = [[] as Imported[], new Set<string>()];
  const noting = async (where: string, work: () => Promise<void>): Promise<void> =>
    work().catch((error: unknown) => {
      if (!(error instanceof UserError)) throw error;
      problems.add(`${where}: ${error.message}`);
    });

  for (const [done, document] of documents.entries()) {
    job.signal?.throwIfAborted();
    job.progress?.({ step: 'Checking labels', done, total: documents.length });
    if (document.fault) problems.add(`${document.where}: ${document.fault}`);
    if (!document.labels.length) continue;
    await noting(document.where, async () => {
      const patient = await patientOf(document);
      const [chartHash, place] = [await finder.hash(patient), placer(finder, patient, document)];
      for (const label of document.labels) {
        await noting(label.where, async () => {
          const meaning = meaningOf(label);
          if (meaning === 'ignore') return;
          const sitting = {
            where: label.where,
            patient,
            reviewer: checkReviewerName(label.reviewer ?? ''),
            target: label.target ? resolveTarget(study, label.target) : defaultTarget,
            picked: 'import',
            chartHash,
            scoresVisible: false,
            highlightsVisible: false,
          } as const;
          if ('verdict' in meaning)
            labels.push({ ...sitting, ...meaning, ruling: label.ruling, comment: label.comment });
          else labels.push({ ...sitting, span: markOf(label, meaning.concept, await place(label)) });
        });
      }
    });
  }
  return { labels, problems: [...problems] };
}

function patientFinder(finder: ChartFinder): (document: ForeignDocument) => Promise<string> {
  let owners: Promise<Map<string, string[]>> | undefined;
  return async ({ patient, hints = [], note }) => {
    const named = patient ?? hints.find((hint) => finder.has(hint));
    if (named !== undefined) return finder.identify(named);
    const found = note === undefined ? [] : ((await (owners ??= noteOwners(finder))).get(note) ?? []);
    if (found.length === 1) return found[0];
    throw new UserError(
      found.length ? `Several patients have a note "${note}".` : 'It names no patient or note of the study.',
    );
  };
}

/** Reads every chart, so it is the last resort. */
async function noteOwners(finder: ChartFinder): Promise<Map<string, string[]>> {
  const owners = new Map<string, string[]>();
  for (const patient of finder.patients) {
    const chart = await finder.read(patient).catch(() => undefined);
    for (const { id } of chart ? notesOf(chart.timeline) : [])
      owners.set(id, owners.get(id)?.slice(0, 1).concat(patient) ?? [patient]);
  }
  return owners;
}

/** Reads the chart only when a label marks text in it. */
function placer(
  finder: ChartFinder,
  patient: string,
  { text, note }: ForeignDocument,
): (label: ForeignLabel) => Promise<NoteSpan> {
  let chart: ReturnType<ChartFinder['read']> | undefined;
  let place: ((span: Span) => NoteSpan) | undefined;
  return async ({ span, quote = '' }) => {
    const { timeline } = await (chart ??= finder.read(patient));
    return span && text ? (place ??= spanPlacer(timeline, text, note))(span) : findQuote(timeline, quote, note);
  };
}

function markOf(label: ForeignLabel, concept: Concept | undefined, place: NoteSpan): SpanLabel {
  if (!concept) return { action: 'cite', ...place };
  const oneOf = <Word extends string>(words: readonly Word[], given: string): Word => {
    const word = words.find((word) => bareWord(word) === bareWord(given));
    if (!word) throw new UserError(`"${given}" is not one of ${words.join(', ')}.`);
    return word;
  };
  const affirmed = !label.reading || ['present', 'affirmed', 'positive'].includes(bareWord(label.reading));
  const reading = affirmed ? undefined : oneOf(Object.keys(READINGS), label.reading ?? '');
  return {
    action: oneOf(['add', 'reject', 'correct'], label.action ?? 'add'),
    ...place,
    concept,
    ...(reading && { reading }),
  };
}
