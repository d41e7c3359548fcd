import { UserError } from '../../../core/errors';
import { compareText, groupBy } from '../../../core/groups';
import type { Job } from '../../../core/job';
import { withoutText } from '../../../core/labels/answers';
import type { LabelEvent } from '../../../core/labels/event';
import { decisive, differ, goldLabels } from '../../../core/labels/gold';
import { auditTrail } from '../../../core/labels/history';
import { currentState, isDecision, isMark, reviewerNames, type Decision } from '../../../core/labels/state';
import { count } from '../../../core/words';
import { mergedDatabase } from '../../../exchange/labels/merged-database';
import { redcapFiles } from '../../../exchange/labels/redcap';
import { auditCsv, goldCsv, verdictsCsv } from '../../../exchange/labels/rows';
import type { Study } from '../../study';
import { readFrozen } from '../../team/freeze';
import { readLabels } from '../store';
import { resolveTarget } from '../target';
import type { ExportFormat } from './formats';
import { writeChunks, writeFolder, type Chunks, type Files } from './output';
import { redcapInstances } from './redcap-instances';
import { bratFiles, labelStudioChunks, type NotesExport } from './with-notes';

export interface ExportOptions {
  format: ExportFormat;
  target?: string;
  /** Include comments, typed answers and the words that marks quote. */
  withText?: boolean;
  /** For `gold`: a frozen gold standard, in place of the current one. */
  name?: string;
}

export interface Export {
  content: { chunks: Chunks } | { files: Files };
  /** What is missing from it, and why. Complete once the content has been read. */
  warnings: string[];
}

interface Source extends NotesExport, ExportOptions {
  /** Every event, as it is stored. */
  events: LabelEvent[];
  target: string;
  withText: boolean;
  /** Takes the text out of an event, unless it was asked for. */
  shown: <Event extends LabelEvent>(event: Event) => Event;
}

const WRITERS: Record<ExportFormat, (source: Source) => Export['content'] | Promise<Export['content']>> = {
  csv: (source) => {
    const verdicts = oneEach(source, ({ patient, reviewer }) => [patient, reviewer]);
    return { chunks: [verdictsCsv(verdicts, source.study.definition.form, source.withText)] };
  },
  gold: async ({ study, events, target, name, warnings }) => {
    if (name !== undefined) return { chunks: [goldCsv((await readFrozen(study, name)).labels)] };
    const { labels, conflicts } = goldLabels(events, target);
    if (conflicts.length) warnings.push(`Left out: ${count(conflicts.length, 'chart')} on which reviewers disagree.`);
    return { chunks: [goldCsv([...labels].map(([patient, { verdict }]) => ({ patient, verdict })))] };
  },
  cohort: async ({ study, target, job }) => {
    if (target !== study.definition.id) throw new UserError("The final cohort is for the study's definition only.");
    const { finalCohortCsv } = await import('../../evaluation/final-cohort');
    return { chunks: [await finalCohortCsv(study, job)] };
  },
  audit: ({ events, shown, withText }) => ({ chunks: [auditCsv(auditTrail(events).map(shown), withText)] }),
  jsonl: ({ labels, shown }) => ({ chunks: [labels.map((event) => `${JSON.stringify(shown(event))}\n`).join('')] }),
  sqlite: async ({ events, shown }) => {
    const targets = new Set(events.map(({ target }) => target));
    const gold = new Map([...targets].sort().map((target) => [target, goldLabels(events, target)]));
    return { chunks: [await mergedDatabase(auditTrail(events).map(shown), gold)] };
  },
  redcap: async (source) => {
    const { study, events, target, withText } = source;
    const decisions = oneEach(source, ({ patient, reviewer, kind }) => [patient, reviewer, kind]);
    const [gold, instanceOf] = [goldLabels(events, target), await redcapInstances(study, decisions)];
    return {
      files: Object.entries(redcapFiles({ decisions, gold, form: study.definition.form, withText, instanceOf })),
    };
  },
  'label-studio': (source) => ({ chunks: labelStudioChunks(keepingQuotes(source)) }),
  brat: (source) => ({ files: bratFiles(keepingQuotes(source)) }),
};

/** These hold every target, so they leave nothing out. */
const WHOLE_RECORD: ExportFormat[] = ['audit', 'sqlite'];

export async function prepareExport(study: Study, options: ExportOptions, job: Job = {}): Promise<Export> {
  const { format, withText = false } = options;
  if (options.name !== undefined && format !== 'gold') throw new UserError('Only the format "gold" takes a name.');
  const target = resolveTarget(study, options.target);
  const { events, problems } = await readLabels(study);
  const nameOf = reviewerNames(events);
  const current = [...currentState(events).values()].flatMap((chart) =>
    chart
      .filter((event) => isDecision(event) || isMark(event))
      .map((event) => ({ ...event, reviewer: nameOf(event.reviewer) }))
      .sort((a, b) => compareText(a.reviewer, b.reviewer)),
  );
  const labels = current.filter((event) => event.target === target);
  const warnings = problems.map((problem) => `${problem} Its labels are missing from this export.`);
  const others = [...new Set(current.map((event) => event.target))].filter((other) => other !== target);
  if (others.length && !options.target && !WHOLE_RECORD.includes(format)) {
    warnings.push(`This export is for ${target}. There are also labels for ${others.sort().join(', ')}.`);
  }
  const shown: Source['shown'] = (event) => (withText ? event : withoutText(event, study.definition.form));
  const content = await WRITERS[format]({ ...options, study, events, labels, target, withText, shown, job, warnings });
  return { content, warnings };
}

/** Writes the export to a file or a folder, whole or not at all. */
export async function exportLabels(
  study: Study,
  options: ExportOptions & { out: string },
  job: Job = {},
): Promise<{ path: string; warnings: string[] }> {
  const { content, warnings } = await prepareExport(study, options, job);
  const path = await ('files' in content
    ? writeFolder(study, options.out, content.files)
    : writeChunks(study, options.out, content.chunks));
  return { path, warnings };
}

/** One decision for each key: a reviewer's ruling goes before her own verdict. */
function oneEach({ labels, warnings }: Source, keyOf: (decision: Decision) => string[]): Decision[] {
  const groups = [...groupBy(labels.filter(isDecision), (decision) => keyOf(decision).join('\n')).values()].map(
    decisive,
  );
  const forked = groups.filter(differ).length;
  if (forked) warnings.push(`Copies of one reviewer's file disagree on ${count(forked, 'chart')}, exported as unsure.`);
  return groups.map((made) => (differ(made) ? { ...made[0], verdict: 'unsure' } : made[0]));
}

/** A format that holds the notes holds the marked words too. */
function keepingQuotes(source: Source): NotesExport {
  return { ...source, labels: source.labels.map((event) => ({ ...source.shown(event), span: event.span })) };
}
