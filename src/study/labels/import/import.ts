import { UserError } from '../../../core/errors';
import { groupBy } from '../../../core/groups';
import type { Job } from '../../../core/job';
import type { LabelEvent } from '../../../core/labels/event';
import { reviewerKey } from '../../../core/labels/reviewer';
import { currentState, sameReviewer } from '../../../core/labels/state';
import { count } from '../../../core/words';
import type { ForeignDocument, ForeignLabel } from '../../../exchange/labels/foreign';
import type { Study } from '../../study';
import { checkReviewerName, saveVerdicts } from '../record';
import { readLabels } from '../store';
import { knownMeaning } from './meanings';
import { readForeign } from './sources';
import { translate, type Imported, type TranslateOptions } from './translate';

export interface ImportOptions extends TranslateOptions {
  path: string;
  /** Whose labels they become. Without it, the file must name its reviewers. */
  reviewer?: string;
  /** Take only the labels of this one of the file's reviewers. */
  from?: string;
  /** Import what is sound, where otherwise one problem stops it all. */
  skipProblems?: boolean;
}

export interface ImportResult {
  imported: number;
  verdicts: number;
  marks: number;
  /** Already in the study, just so. */
  unchanged: number;
  reviewers: string[];
  /** What was passed over, and why. */
  skipped: string[];
}

const PROBLEMS_SHOWN = 5;

/** A refusal that `skipProblems` would get past. It is told by its name, which survives the way out of a worker. */
class PartlySound extends UserError {
  override name = 'PartlySound';
}

/** Checks every label against the study before it saves any. Importing a file again adds nothing. */
export async function importLabels(study: Study, options: ImportOptions, job: Job = {}): Promise<ImportResult> {
  const skipped: string[] = [];
  const documents = attribute(await readForeign(options.path, job), options, skipped);
  const { labels, problems } = await translate(study, documents, options, job);
  const distinct = withoutRepeats(labels, problems);
  if (problems.length && (!options.skipProblems || !distinct.length)) {
    const more =
      problems.length > PROBLEMS_SHOWN ? [`…and ${count(problems.length - PROBLEMS_SHOWN, 'more problem')}.`] : [];
    const message = [`Nothing was imported from ${options.path}.`, ...problems.slice(0, PROBLEMS_SHOWN), ...more];
    throw new (distinct.length ? PartlySound : UserError)(message.join('\n'));
  }
  if (!distinct.length)
    throw new UserError([`${options.path} holds no verdicts or marks to import.`, ...skipped].join(' '));

  const state = currentState((await readLabels(study)).events);
  const fresh = distinct.filter((label) => !alreadyStands(label, state.get(label.patient) ?? []));
  job.signal?.throwIfAborted();
  await saveVerdicts(study, fresh);
  const marks = fresh.filter((label) => 'span' in label).length;
  return {
    imported: fresh.length,
    verdicts: fresh.length - marks,
    marks,
    unchanged: distinct.length - fresh.length,
    reviewers: [...new Set(distinct.map(({ reviewer }) => reviewer))],
    skipped: [...skipped, ...problems],
  };
}

export interface Survey {
  /** Empty when the file names none. */
  reviewers: string[];
  /** The names of labels that need to be mapped. */
  unknown: string[];
}

/** What has to be asked before a file can be imported. */
export async function surveyLabels(study: Study, { path }: { path: string }, job: Job = {}): Promise<Survey> {
  const documents = await readForeign(path, job);
  const unknown = documents
    .flatMap(({ labels }) => labels)
    .filter((label) => label.name && !knownMeaning(label, study.definition));
  return { reviewers: namedIn(documents), unknown: [...new Set(unknown.map(({ name }) => name))] };
}

function namedIn(documents: ForeignDocument[]): string[] {
  const names = documents.flatMap(({ labels }) =>
    labels.flatMap((label) => (label.byModel ? [] : (label.reviewer ?? []))),
  );
  return [...groupBy(names, reviewerKey).values()].map(([name]) => name);
}

/** Gives each label its reviewer. Several people's answers are never filed under one name. */
function attribute(documents: ForeignDocument[], options: ImportOptions, skipped: string[]): ForeignDocument[] {
  const reviewer = options.reviewer === undefined ? undefined : checkReviewerName(options.reviewer);
  const named = namedIn(documents);
  const from = options.from ?? (named.length > 1 ? reviewer : undefined);
  if (from !== undefined && !named.some((name) => sameReviewer(name, from))) {
    const remedy = 'Leave out --reviewer to keep their names, or choose one of them with --from.';
    throw new UserError(
      `The reviewers in ${options.path} are ${named.join(', ') || 'not named'}, not "${from}". ${remedy}`,
    );
  }
  const all = documents.flatMap(({ labels }) => labels);
  const wanted = (label: ForeignLabel): boolean =>
    !label.byModel && (from === undefined || sameReviewer(label.reviewer ?? '', from));
  const [machines, taken] = [all.filter(({ byModel }) => byModel).length, all.filter(wanted)];
  const others = all.length - machines - taken.length;
  if (machines) skipped.push(`Passed over ${count(machines, 'decision')} made by a model.`);
  if (others) skipped.push(`Passed over ${count(others, 'label')} by reviewers other than ${from}.`);
  const nameless = reviewer === undefined && taken.find((label) => label.reviewer === undefined);
  if (nameless)
    throw new UserError(`${options.path} does not say whose labels these are (${nameless.where}). Give --reviewer.`);
  return documents.map((document) => ({
    ...document,
    labels: document.labels.filter(wanted).map((label) => ({ ...label, reviewer: reviewer ?? label.reviewer })),
  }));
}

/** Keeps one of each. Where one reviewer has two verdicts on a chart, neither is taken. */
function withoutRepeats(labels: Imported[], problems: string[]): Imported[] {
  const question = (label: Imported): string =>
    JSON.stringify([
      label.patient,
      label.target,
      reviewerKey(label.reviewer),
      'span' in label ? placeOf(label) : !label.ruling,
    ]);
  const placeOf = ({ span }: Extract<Imported, { span: unknown }>): unknown[] => [
    span.note,
    span.start,
    span.end,
    span.action === 'cite',
  ];
  const answer = (label: Imported): string => ('span' in label ? JSON.stringify(label.span) : label.verdict);
  return [...groupBy(labels, question).values()].flatMap(([first, ...rest]) => {
    const other = rest.find((label) => answer(label) !== answer(first));
    const what = 'span' in first ? 'marks on the same words' : 'verdicts';
    if (other)
      problems.push(`${other.where}: Patient "${first.patient}" has two different ${what} (see also ${first.where}).`);
    return other ? [] : [first];
  });
}

function alreadyStands(label: Imported, current: LabelEvent[]): boolean {
  const own = current.filter((event) => event.target === label.target && sameReviewer(event.reviewer, label.reviewer));
  if ('span' in label) {
    const fields = ['action', 'note', 'start', 'end', 'quote', 'concept', 'reading'] as const;
    return own.some(({ span }) => span && fields.every((field) => span[field] === label.span[field]));
  }
  const earlier = own.filter(({ kind }) => kind === (label.ruling ? 'ruling' : 'verdict'));
  const same = ({ verdict, comment }: LabelEvent): boolean =>
    verdict === label.verdict && (label.comment ?? comment) === comment;
  return earlier.length > 0 && earlier.every(same);
}
