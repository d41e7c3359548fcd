import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import type { LabelEvent } from '../../core/labels/event';
import { disputes } from '../../core/labels/gold';
import { checkReviewerName, reviewerKey } from '../../core/labels/reviewer';
import { sameReviewer } from '../../core/labels/state';
import { groupBy } from '../../core/groups';
import { appendToLabelFile } from '../../exchange/labels/label-file';
import { CHARTS_FOLDER, readChartBytes } from '../charts';
import { shippedDefinitions } from '../definitions/shipped';
import { readSamples } from '../evaluation/samples';
import { contentHash } from '../files';
import { writeFolder, type Content } from '../labels/export/output';
import { ChartFinder } from '../labels/find-charts';
import { LABELS_FOLDER, labelFileName, readEveryLabel } from '../labels/store';
import { GUIDELINE_FILE, openStudy, SETTINGS_FILE, studyFolder, type Study } from '../study';
import { chartsToReview } from './assign';
import { assignedTo } from './assignment';

export interface PacketOptions {
  reviewer: string;
  out: string;
  /** An adjudicator's packet: the charts that wait for a ruling, with everybody's labels on them. */
  disputes?: boolean;
}

export interface Packet {
  path: string;
  charts: number;
  /** What the reviewer sends back, from the packet's folder. */
  labelFile: string;
}

/** Writes a study of its own that holds one reviewer's charts and labels, and no colleague's answer or model. */
export async function makePacket(study: Study, options: PacketOptions, job: Job = {}): Promise<Packet> {
  const reviewer = checkReviewerName(options.reviewer);
  const events = await readEveryLabel(study);
  const finder = await ChartFinder.open(study, job);
  const patients = options.disputes
    ? new Set([...disputes(events, study.definition.id).keys()].filter((patient) => finder.has(patient)))
    : await assignedTo(study, reviewer, await chartsToReview(study, job));
  if (!patients) throw new UserError(`No charts are assigned to ${reviewer}. Assign the charts first.`);
  if (!patients.size) throw new UserError(`There are no charts for ${reviewer} to review.`);
  const labels = events.filter(
    (event) =>
      patients.has(event.patient) &&
      event.kind !== 'draft' &&
      (options.disputes || sameReviewer(event.reviewer, reviewer)),
  );
  const path = await writeFolder(study, options.out, packetFiles({ study, reviewer, patients, labels, finder, job }));
  await studyFolder(await openStudy(path), LABELS_FOLDER);
  return { path, charts: patients.size, labelFile: `${LABELS_FOLDER}/${labelFileName(reviewer)}` };
}

interface Contents {
  study: Study;
  reviewer: string;
  patients: Set<string>;
  labels: LabelEvent[];
  finder: ChartFinder;
  job: Job;
}

async function* packetFiles(contents: Contents): AsyncGenerator<[string, Content]> {
  const { study, reviewer, patients, labels, finder, job } = contents;
  const named = study.settings.definition;
  // A study's own definition may reach for files that the packet does not have, so it travels whole.
  const shipped = named === undefined || shippedDefinitions().some(({ id }) => id === named);
  const definition = shipped ? study.definition.id : study.definition;
  const settings = { ...study.settings, $schema: undefined, title: `${study.title}: ${reviewer}`, definition };
  yield [SETTINGS_FILE, `${JSON.stringify(settings, null, 2)}\n`];
  yield [GUIDELINE_FILE, study.guideline];
  for (const own of groupBy(labels, (event) => reviewerKey(event.reviewer)).values()) {
    yield [`${LABELS_FOLDER}/${labelFileName(own[0].reviewer)}`, await appendToLabelFile(undefined, own)];
  }
  // Sampled charts stay blind and count as sampled. The strata would name other patients and give the scores away.
  for (const sample of await readSamples(study)) {
    const waves = sample.waves.map((wave) => wave.filter((patient) => patients.has(patient)));
    yield [`samples/sample-${sample.number}.json`, JSON.stringify({ ...sample, methods: [], strata: [], waves })];
  }
  for (const [done, patient] of [...patients].entries()) {
    job.signal?.throwIfAborted();
    job.progress?.({ step: 'Copying charts', done, total: patients.size });
    yield [`${CHARTS_FOLDER}/${contentHash(patient)}.timeline.json`, await readChartBytes(study, finder.file(patient))];
  }
}
