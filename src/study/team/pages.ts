import { roundedPercent } from '../../core/evaluation/figures';
import { compareText } from '../../core/groups';
import { measureAgreement, type Agreement, type PairAgreement } from '../../core/labels/agreement';
import { disputes } from '../../core/labels/gold';
import type { Decision } from '../../core/labels/state';
import { count } from '../../core/words';
import type { Block } from '../../exchange/report/blocks';
import { guidelineFile, underEarlierGuideline, type EarlierLabel } from '../labels/guidelines';
import { readEveryLabel, readLabels } from '../labels/store';
import { resolveTarget } from '../labels/target';
import type { Study } from '../study';

export interface Page<Value> {
  value: Value;
  blocks: Block[];
}

const figure = (value: number | null): string =>
  value === null ? 'undefined' : value.toFixed(2).replace('-0.00', '0.00');

export async function agreementPage(
  study: Study,
  options: { target?: string },
): Promise<Page<Agreement & { problems: string[] }>> {
  const { events, problems } = await readLabels(study);
  const agreement = measureAgreement(events, resolveTarget(study, options.target));
  const { charts, pairs, alpha } = agreement;
  const blocks: Block[] = problems.map((problem) => `${problem} Its labels are missing from these figures.`);
  if (!charts) blocks.push('No chart has a verdict from two reviewers yet, so there is no agreement to measure.');
  else blocks.push(`Charts read by two reviewers or more: ${charts}. Krippendorff's alpha: ${figure(alpha)}.`);
  blocks.push(
    `Charts waiting for a ruling: ${agreement.disputes}.`,
    ...pairs.flatMap((pair) => pairBlocks(pair, agreement)),
  );
  return { value: { ...agreement, problems }, blocks };
}

function pairBlocks(pair: PairAgreement, { categories }: Agreement): Block[] {
  const { reviewers, charts, agreement, kappa, interval, table, spans } = pair;
  const [first, second] = reviewers;
  const range =
    interval && figure(interval[0]) !== figure(interval[1])
      ? ` (95% interval ${figure(interval[0])} to ${figure(interval[1])})`
      : '';
  const why = kappa === null ? ', since both gave one and the same verdict throughout' : '';
  const marks = `Marks: ${spans.marks[0]} by ${first}, ${spans.marks[1]} by ${second}.`;
  return [
    { heading: `${first} and ${second}` },
    `${count(charts, 'chart')}: ${roundedPercent(agreement)} agreement; kappa ${figure(kappa)}${range}${why}.`,
    [
      ['', ...categories.map((verdict) => `${second}: ${verdict}`)],
      ...table.map((row, i) => [`${first}: ${categories[i]}`, ...row.map(String)]),
    ],
    ...(spans.exactF1 === null
      ? []
      : [`${marks} Span F1: ${figure(spans.exactF1)} for the same words, ${figure(spans.overlapF1)} for any overlap.`]),
  ];
}

export interface Dispute {
  patient: string;
  answers: Pick<Decision, 'reviewer' | 'kind' | 'verdict'>[];
}

export async function disputesPage(study: Study, options: { target?: string }): Promise<Page<Dispute[]>> {
  const waiting = disputes(await readEveryLabel(study), resolveTarget(study, options.target));
  const value = [...waiting].map(([patient, made]) => ({
    patient,
    answers: made
      .map(({ reviewer, kind, verdict }) => ({ reviewer, kind, verdict }))
      .sort((a, b) => compareText(a.reviewer, b.reviewer)),
  }));
  const said = ({ reviewer, kind, verdict }: Dispute['answers'][number]): string =>
    `${reviewer}${kind === 'ruling' ? ' ruled' : ':'} ${verdict}`;
  const rows = value.map(({ patient, answers }) => [patient, answers.map(said).join('; ')]);
  return { value, blocks: [rows.length ? [['Patient', 'Answers'], ...rows] : 'No chart is waiting for a ruling.'] };
}

export async function outdatedPage(study: Study, reviewer?: string): Promise<Page<EarlierLabel[]>> {
  const value = await underEarlierGuideline(study, reviewer);
  const rows = value.map((label) => [
    label.patient,
    label.reviewer,
    label.at.slice(0, 10),
    guidelineFile(label.guidelineVersion),
  ]);
  const none = 'No verdict was given under an earlier guideline.';
  return { value, blocks: [rows.length ? [['Patient', 'Reviewer', 'Date', 'Guideline then'], ...rows] : none] };
}
