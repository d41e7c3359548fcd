import { adeName } from '../../core/detect/temporal/codes';
import { compareText } from '../../core/groups';
import { decisions, draftOf, marksOf, ownVerdicts, sameReviewer } from '../../core/labels/state';
import { colleagueAnswer } from '../../core/review/answers';
import type { EvidenceItem } from '../../core/review/evidence-items';
import { evidenceRows, legend } from '../../core/review/evidence-rows';
import type { PanelChart, Suggestions } from '../../core/review/panel';
import { chartPlot } from '../../core/review/plot';
import { ruleViews, scoreView } from '../../core/review/score-view';
import { oneLine } from '../../core/timeline/describe';
import { percent } from '../../core/words';
import type { LoadedChart } from './loaded-charts';
import type { Task } from './queue';
import { visibilityOf, type StudyState } from './state';

/** The answer that an adjudicator gave before she saw the others'. It stays in her draft, and counts as no verdict. */
export const FIRST_ANSWER = 'firstAnswer';

/** Everything the panel shows of a chart. What the reviewer may not see is not in it. */
export function panelOf(
  state: StudyState,
  task: Task,
  reviewer: string,
  chart: LoadedChart,
  items: EvidenceItem[],
): PanelChart {
  const { patient, target } = task;
  const { events } = state.labels;
  const visible = visibilityOf(state, patient);
  const isOwnTarget = target === state.study.definition.id;
  const own = ownVerdicts(events, reviewer, target).get(patient);
  const step = stepOf(state, task, reviewer);
  const answers = decisions(events, target).get(patient) ?? [];
  const ownRuling = answers.find((answer) => answer.kind === 'ruling' && sameReviewer(answer.reviewer, reviewer));
  const standing = step === 'verdict' ? own : ownRuling;
  const written = draftOf(events, reviewer, patient, target) ?? standing;
  const notices = [
    own && own.chartHash !== chart.hash && 'This chart has changed since your verdict.',
    own && own.guidelineVersion !== state.study.guidelineVersion && 'The guideline has changed since your verdict.',
    ...chart.orphans.map(
      ({ quote }) => `A mark of yours has lost its place, because its note changed: “${oneLine(quote)}”.`,
    ),
  ];
  return {
    patient,
    question: isOwnTarget ? state.study.definition.title : `${adeName(target)} (${target})`,
    simulated: state.study.settings.simulated,
    notices: notices.filter((notice) => typeof notice === 'string'),
    legend: visible.highlights && isOwnTarget ? legend(chart) : [],
    suggestions: visible.scores ? suggestions(state, chart, isOwnTarget ? undefined : target) : undefined,
    plot: visible.highlights && isOwnTarget ? chartPlot(chart, items) : undefined,
    evidence:
      visible.highlights && isOwnTarget
        ? evidenceRows(
            chart,
            items.filter(({ decisive }) => decisive),
          )
        : undefined,
    step,
    colleagues:
      step === 'ruling'
        ? answers
            .toSorted((a, b) => compareText(a.reviewer, b.reviewer))
            .map((answer) => colleagueAnswer(chart, answer, marksOf(events, patient)))
        : [],
    verdict: standing?.verdict,
    form: isOwnTarget ? state.study.definition.form : { fields: [], episodeFields: [] },
    values: { comment: written?.comment ?? '', answers: written?.answers ?? {} },
  };
}

/** Nobody sees a colleague's answer before giving her own. */
export function stepOf(
  { labels: { events } }: StudyState,
  { patient, target, group }: Task,
  reviewer: string,
): PanelChart['step'] {
  if (group !== 'adjudicate') return 'verdict';
  const decided = decisions(events, target)
    .get(patient)
    ?.some((answer) => sameReviewer(answer.reviewer, reviewer));
  return decided || draftOf(events, reviewer, patient, target)?.answers?.[FIRST_ANSWER] ? 'ruling' : 'first-answer';
}

function suggestions({ predictions, ades }: StudyState, chart: LoadedChart, adeCode: string | undefined): Suggestions {
  const { definition, analysis, timeline, entry } = chart;
  const adeViews = ades
    .forChart(timeline)
    .filter(({ code }) => adeCode === undefined || code === adeCode)
    .map(({ code, name, probability, coded, drivers }) => ({
      label: `${name} (${code})`,
      value: probability,
      shown: percent(probability),
      coded,
      drivers: drivers.map(({ label, source }) => ({ text: label, source })),
    }));
  if (adeCode !== undefined) return { ades: adeViews };
  const external = predictions.state === 'external';
  const { svm, forest } = predictions.externalScores(entry) ?? predictions.of(entry);
  const models = [
    { label: 'SVM', value: svm },
    { label: 'Forest', value: forest },
  ];
  return {
    ades: adeViews,
    study: {
      suggestsCase: analysis.summary.rules.exposure,
      finding: analysis.finding,
      rules: ruleViews(analysis.summary.rules, definition),
      score: scoreView(analysis.summary.features, predictions.score, definition),
      models: models.flatMap(({ label, value }) =>
        value === null ? [] : { label, value, shown: external ? value.toFixed(2) : percent(value) },
      ),
      external,
      modelMessage: `${predictions.message} ${ades.message}`.trim(),
    },
  };
}
