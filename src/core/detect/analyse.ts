import type { Definition } from '../definition/schema';
import type { SpanLabel } from '../labels/event';
import { createReader } from '../text/reader';
import { isoDate } from '../timeline/dates';
import type { Timeline } from '../timeline/timeline';
import type { ChartAnalysis, ChartSummary } from './analysis';
import { resolveClassTerms } from './class-terms';
import { cohortFunnel, namesDrug } from './cohort';
import { exposureFeatures } from './exposure-features';
import { createExposureRule } from './exposure-rule';
import { chartFacts } from './facts';
import { EXPOSURE_FEATURES } from './feature-sets';
import { findingOf } from './finding';
import { paperMethod } from './paper';
import { createRecordFinder, datedRecords } from './records';
import { createChartReader } from './statements';

export type Analyser = (timeline: Timeline, corrections?: SpanLabel[]) => ChartAnalysis;

/** Compiles a definition once, for any number of charts. */
export function createAnalyser(definition: Definition): Analyser {
  const read = createReader(definition);
  const readChart = createChartReader(definition, read);
  const findRecords = createRecordFinder(definition);
  const applyRule = createExposureRule(definition, read);
  const excludingCauses = new Set(definition.otherCauses.filter(({ excludes }) => excludes).map(({ name }) => name));

  return (timeline, corrections = []) => {
    const text = readChart(timeline, corrections);
    const { mentions, evidence, statements } = text;
    const records = findRecords(timeline);
    const dated = datedRecords(timeline, records);
    resolveClassTerms(statements, dated, definition);

    const paper = paperMethod(timeline, { mentions, evidence, records }, excludingCauses);
    const result = applyRule(chartFacts(timeline, text, dated));
    const episodes = result.weighed.map(({ episode }) => episode);
    const first = episodes.find(({ qualifies }) => qualifies);
    const features = exposureFeatures(result, evidence, dated);
    const summary: ChartSummary = {
      ...cohortFunnel(
        timeline,
        records,
        mentions.filter(namesDrug).map(({ event }) => event),
      ),
      rules: { ...paper.rules, exposure: first !== undefined },
      onset: first ? isoDate(first.onset) : null,
      features: { ...paper.features, exposure: EXPOSURE_FEATURES.map((name) => features[name]) },
    };
    const { periods, otherPeriods } = result;
    return {
      summary,
      mentions,
      evidence,
      records,
      periods,
      otherPeriods,
      episodes,
      finding: findingOf(result, definition),
    };
  };
}
