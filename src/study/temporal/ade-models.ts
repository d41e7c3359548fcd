import { estimateHistory, MODEL_BAGGING, type AdeModel, type Estimate } from '../../core/detect/temporal/ade-model';
import { adeName } from '../../core/detect/temporal/codes';
import { historyOf, withoutSources, type History, type Occurrence } from '../../core/detect/temporal/history';
import { UserError } from '../../core/errors';
import type { Source, StructuredEvent, Timeline } from '../../core/timeline/timeline';
import { count } from '../../core/words';
import { explain } from '../explain';
import { NewerFormatError } from '../stored-json';
import type { Study } from '../study';
import { historyHash, readModel, readRecord, storedCodes, type AdeRecord } from './ade-store';

export { trainAdeModels } from './ade-training';

export interface AdeProbability {
  code: string;
  name: string;
  probability: number;
  /** The chart has the ADE's code already. */
  coded: boolean;
  /** The events that raised the probability most, each linked to its latest occurrence. */
  drivers: { label: string; source: Source }[];
}

export interface UncodedAde {
  patient: string;
  code: string;
  name: string;
  probability: number;
}

export interface AdeModels {
  /** The most likely first. A model applies only to a patient with a dated code of its ADE's family. */
  forChart(timeline: Timeline): AdeProbability[];
  /** The patients who lack an ADE's code, by out-of-fold probability, the most likely first. */
  uncoded: UncodedAde[];
  /** Why a stored model is not being used; empty when all are. `forChart` may add to it. */
  readonly message: string;
}

export async function readAdeModels(study: Study): Promise<AdeModels> {
  const records: AdeRecord[] = [];
  const problems = new Set<string>();
  for (const code of await storedCodes(study)) {
    const record = await readRecord(study, code).catch((error: unknown) => {
      problems.add(error instanceof UserError && !(error instanceof NewerFormatError) ? damaged(code) : explain(error));
    });
    if (record?.simulated && !study.settings.simulated) {
      problems.add('The ADE models were trained on simulated charts, so they are not used here. Retrain.');
    } else if (record) records.push(record);
  }
  const judges = records.map((record) => judgeOf(study, record, problems));
  const uncoded = records.flatMap(({ code, patients }) =>
    patients
      .filter(({ coded }) => !coded)
      .map(({ patient, probability }) => ({ patient, code, name: adeName(code), probability })),
  );
  return {
    forChart: (timeline) => judges.flatMap((judge) => judge(timeline) ?? []).sort(likeliestFirst),
    uncoded: uncoded.sort(likeliestFirst),
    get message() {
      return [...problems].join(' ');
    },
  };
}

function damaged(code: string): string {
  return `The model of ${code} is damaged. Retrain to replace it.`;
}

function likeliestFirst(a: { probability: number }, b: { probability: number }): number {
  return b.probability - a.probability;
}

function judgeOf(
  study: Study,
  record: AdeRecord,
  problems: Set<string>,
): (timeline: Timeline) => AdeProbability | undefined {
  const { code } = record;
  const known = new Map(record.patients.map((entry) => [entry.patient, entry]));
  let model: AdeModel | undefined;

  function estimateOf(patient: string, history: History): Estimate | undefined {
    const stored = known.get(patient);
    // The forest saw this patient's label, so a history that has since changed has to wait for the next training.
    if (stored) return stored.history === historyHash(history) ? stored : undefined;
    model ??= readModel(study, record);
    if (!model) problems.add(damaged(code));
    return model && estimateHistory(model, history);
  }

  return (timeline) => {
    const history = historyOf(timeline, { code, days: MODEL_BAGGING.days });
    const estimate = history && estimateOf(timeline.patient, withoutSources(history));
    if (!estimate) return undefined;
    const drivers = estimate.drivers
      .map((driver) => history.events.filter(({ key }) => key === driver))
      .filter((occurrences) => occurrences.length > 0)
      .map((occurrences) => ({ label: describe(timeline, occurrences), source: occurrences[0].source }));
    return { code, name: adeName(code), probability: estimate.probability, coded: history.coded, drivers };
  };
}

/** Such as "warfarin, 3 times, last 2 days before". */
function describe({ events }: Timeline, occurrences: Occurrence[]): string {
  const [{ source, daysBefore }] = occurrences;
  const { name, code } = events[source.event] as StructuredEvent;
  const times = occurrences.length > 1 ? `${occurrences.length} times, last ` : '';
  return `${name || code}, ${times}${count(daysBefore, 'day')} before`;
}
