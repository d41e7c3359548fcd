import { PAPER_SCORE, scoreOf } from '../../core/detect/score';
import { UserError } from '../../core/errors';
import { defaultRow, rowsOf } from '../../core/evaluation/rows';
import type { Job } from '../../core/job';
import type { LabelEvent, Verdict } from '../../core/labels/event';
import { goldLabels } from '../../core/labels/gold';
import { DEFAULT_MARGIN, type Sample, type SampleDesign } from '../../core/labels/sample';
import { summariseSample, type SampleSummary } from '../../core/labels/sample-estimates';
import { stratify, withWave } from '../../core/labels/sampling';
import type { ChartEntry } from '../analysis/chart-index';
import { readLabels } from '../labels/store';
import { shortId } from '../models/tables';
import { readPredictions } from '../models/predict';
import type { Study } from '../study';
import { readMaterial, testableModel, type Material } from './material';
import { changeSample, readSamples } from './samples';

export interface SampleOptions {
  charts: number;
  design: SampleDesign;
  flaggedOnly: boolean;
}

interface Validated {
  name: string;
  title: string;
  call(chart: ChartEntry): boolean;
}

/** Starts a sample with its first wave. The methods' calls are stored with it, so later training cannot flatter them. */
export async function drawSample(study: Study, options: SampleOptions, job: Job = {}): Promise<void> {
  const { charts, design } = options;
  const { seed } = study.settings;
  const material = await readMaterial(study, job);
  const methods = await validatedMethods(study, material);
  const candidates = material.charts
    .filter(({ summary }) => summary.flagged || !options.flaggedOnly)
    .map((chart) => ({
      patient: chart.patient,
      flagged: chart.summary.flagged,
      score: scoreOf(chart.summary.features, PAPER_SCORE),
      calls: methods.map(({ call }) => Number(call(chart))).join(''),
    }));
  if (!candidates.length)
    throw new UserError(`The study has no ${options.flaggedOnly ? 'flagged ' : ''}chart to draw from.`);

  // Asked for or not, such a sample says nothing of sensitivity.
  const flaggedOnly = candidates.every(({ flagged }) => flagged);
  const number = ((await readSamples(study)).at(-1)?.number ?? 0) + 1;
  const strata = stratify(candidates, design, seed, number);
  if (charts < strata.length) throw new UserError(`Draw at least ${strata.length} charts: one for each stratum.`);
  await changeSample(study, number, (stored) => {
    if (stored) throw new UserError(`Somebody has just drawn sample ${number}. Add a wave to it, or draw again.`);
    const { definitionVersion } = study;
    const titles = methods.map(({ name, title }) => ({ name, title }));
    const sample = { number, design, flaggedOnly, seed, definitionVersion, methods: titles, strata };
    return withWave({ format: 1, ...sample, waves: [] }, charts);
  });
}

/** Adds a wave to the latest sample. */
export async function drawWave(study: Study, charts: number): Promise<void> {
  const latest = (await readSamples(study)).at(-1);
  if (!latest) throw new UserError('There is no validation sample to add a wave to. Draw one first.');
  await changeSample(study, latest.number, (stored = latest) => {
    const sample = withWave(stored, charts);
    if (sample.waves.at(-1)?.length) return sample;
    throw new UserError(`Sample ${stored.number} already holds every patient that it can draw.`);
  });
}

export async function readSampleSummaries(study: Study, margin?: number): Promise<SampleSummary[]> {
  const { events, problems } = await readLabels(study);
  if (problems.length) throw new UserError(problems[0]);
  return sampleSummaries(study, await readSamples(study), events, margin);
}

export function sampleSummaries(
  study: Study,
  samples: Sample[],
  events: readonly LabelEvent[],
  margin = DEFAULT_MARGIN,
): SampleSummary[] {
  const { labels, conflicts, unsure } = goldLabels(events, study.definition.id);
  const verdicts = new Map<string, Verdict>([...conflicts, ...unsure].map((patient) => [patient, 'unsure']));
  const notBlind = new Set<string>();
  for (const [patient, label] of labels) {
    verdicts.set(patient, label.verdict);
    if (label.events.some(({ scoresVisible }) => scoresVisible)) notBlind.add(patient);
  }
  return samples.map((sample) => summariseSample(sample, verdicts, margin, notBlind));
}

/** The cohort rule, the four rules, and the default method as the final cohort applies it. */
async function validatedMethods(study: Study, { charts, events, inCohort }: Material): Promise<Validated[]> {
  const rules = rowsOf(undefined).filter(({ group }) => group === 'Published rules' || group === 'Chartlight');
  const methods: Validated[] = [
    { name: 'flagged', title: 'Cohort rule', call: ({ summary }) => summary.flagged },
    ...rules.map(({ name, title, call }): Validated => ({ name, title, call: ({ summary }) => call(summary) })),
  ];
  const model = await testableModel(study, 0);
  if (!model) return methods;
  const { decide } = await readPredictions(study, charts, events);
  const title = `Default of model ${shortId(model.id)}, on flagged charts: ${defaultRow(model.fitted).title}`;
  return [...methods, { name: 'default', title, call: (chart) => inCohort(chart) && decide(chart)?.isCase === true }];
}
