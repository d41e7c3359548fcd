import * as z from 'zod';
import { reviewerKey } from '../../../core/labels/reviewer';
import type { Decision } from '../../../core/labels/state';
import { readStored } from '../../stored-json';
import { writeInStudy, type Study } from '../../study';

const FILE = 'redcap-instances.json';
const schema = z.object({ reviews: z.array(z.string()) });

/**
 * Numbers each reviewer's verdicts, and her rulings, once and for all. REDCap overwrites by instance number, so a
 * number that moved when someone joined would put one reviewer's answers over another's.
 */
export async function redcapInstances(study: Study, decisions: Decision[]): Promise<(decision: Decision) => number> {
  const keyOf = ({ kind, target, reviewer }: Decision): string => `${kind} ${target} ${reviewerKey(reviewer)}`;
  const earlier = (await readStored(study, FILE, schema))?.reviews ?? [];
  const reviews = [...new Set([...earlier, ...decisions.map(keyOf).sort()])];
  if (reviews.length > earlier.length) await writeInStudy(study, FILE, `${JSON.stringify({ format: 1, reviews })}\n`);
  return (decision) => reviews.indexOf(keyOf(decision)) + 1;
}
