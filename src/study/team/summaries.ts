import { roundedPercent } from '../../core/evaluation/figures';
import { count } from '../../core/words';
import type { Block } from '../../exchange/report/blocks';
import type { ImportResult } from '../labels/import/import';
import type { TeamProgress } from './assign';
import type { FrozenSummary } from './freeze';
import type { Merge } from './merge';
import type { Packet } from './packet';

// What the command line and the editor both say when a job is done.

export function describeImport({ verdicts, marks, unchanged, reviewers }: ImportResult): string {
  const what = `${count(verdicts, 'verdict')}${marks ? ` and ${count(marks, 'mark')}` : ''}`;
  return `Imported ${what} for ${reviewers.join(', ')}.${unchanged ? ` The study already had ${count(unchanged, 'label')} of the file.` : ''}`;
}

export function describeFrozen({ name, cases, nonCases, leftOut, hash }: FrozenSummary): string {
  const without = leftOut ? `, leaving out ${count(leftOut, 'disputed or unsure chart')}` : '';
  return `"${name}" is frozen with ${count(cases, 'case')} and ${count(nonCases, 'non-case')}${without}. SHA-256: ${hash}`;
}

export function describePacket({ path, charts, labelFile }: Packet): string {
  return `Wrote ${count(charts, 'chart')} to ${path}. It holds patient data, so send it securely. The file to send back is ${labelFile}.`;
}

export function describeMerge({ reviewers, disputes }: Merge): string {
  const news = reviewers
    .filter(({ added }) => added)
    .map(({ name, added }) => `${count(added, 'new entry', 'new entries')} from ${name}`);
  const waiting = disputes ? ` Rulings are needed for ${count(disputes, 'chart')}.` : '';
  return `${news.length ? `Merged ${news.join(', ')}.` : 'The study already had all of these labels.'}${waiting}`;
}

export function progressBlocks({ charts, overlap, calibration, seed, reviewers }: TeamProgress): Block[] {
  const readByAll = calibration ? `Everyone reads ${count(calibration, 'calibration chart')}, and ` : '';
  const twice = `${roundedPercent(reviewers.length > 1 ? overlap : 0)} of ${calibration ? 'the rest' : 'them'} are read by two`;
  return [
    `${count(charts, 'chart')} to review. ${readByAll}${twice} (seed ${seed}).`,
    [['Reviewer', 'Charts', 'Done'], ...reviewers.map(({ name, charts, done }) => [name, `${charts}`, `${done}`])],
  ];
}
