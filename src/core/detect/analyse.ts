import type { Definition } from '../definition/schema';
import type { SpanLabel } from '../labels/event';
import { createReader } from '../text/reader';
import type { Timeline } from '../timeline/timeline';
import type { ChartAnalysis, ChartEvidence, ChartMention } from './analysis';
import { cohortFunnel, namesDrug } from './cohort';
import { corrected } from './corrections';
import { EXPOSURE_FEATURES } from './feature-sets';
import { paperMethod } from './paper';
import { createRecordFinder } from './records';

export function createAnalyser(
  definition: Definition,
): (timeline: Timeline, corrections?: SpanLabel[]) => ChartAnalysis {
  const read = createReader(definition);
  const findRecords = createRecordFinder(definition);
  const causes = new Set(definition.otherCauses.filter(({ excludes }) => excludes).map(({ name }) => name));
  return (timeline, corrections = []) => {
    const mentions: ChartMention[] = [];
    const evidence: ChartEvidence[] = [];
    timeline.events.forEach((note, event) => {
      if (note.kind !== 'note') return;
      const marks = corrections.filter((mark) => mark.note === note.id);
      const found = corrected(read(note.text), marks, definition);
      for (const mention of found.mentions) mentions.push({ ...mention, event });
      for (const each of found.evidence) evidence.push({ ...each, event });
    });
    const records = findRecords(timeline);
    const { features, rules } = paperMethod(timeline, { mentions, evidence, records }, causes);
    const drugNotes = mentions.filter(namesDrug).map(({ event }) => event);
    const summary = {
      ...cohortFunnel(timeline, records, drugNotes),
      rules: { ...rules, exposure: rules.temporal },
      onset: null,
      features: { ...features, exposure: EXPOSURE_FEATURES.map(() => 0) },
    };
    return { summary, mentions, evidence, records, periods: [], otherPeriods: {}, episodes: [], finding: [] };
  };
}
