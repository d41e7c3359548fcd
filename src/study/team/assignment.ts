import { join } from 'node:path';
import * as z from 'zod';
import { UserError } from '../../core/errors';
import { parseJson } from '../../core/json';
import { shareOf, type Assignment } from '../../core/labels/assignment';
import { readText, unlessMissing } from '../files';
import { writeInStudy, type Study } from '../study';

export const ASSIGNMENT_FILE = 'assignment.json';
const FORMAT = 1;

const assignmentSchema = z
  .object({
    format: z.int(),
    reviewers: z.array(z.string()),
    overlap: z.number(),
    calibration: z.int(),
    seed: z.int(),
    shares: z.array(z.array(z.string())),
  })
  .refine(({ reviewers, shares }) => reviewers.length === shares.length);

export async function readAssignment(study: Study): Promise<Assignment | undefined> {
  const text = await unlessMissing(readText(join(study.dir, ASSIGNMENT_FILE)));
  if (text === undefined) return undefined;
  const stored = parseJson(text, ASSIGNMENT_FILE) as { format?: number } | null;
  if ((stored?.format ?? 0) > FORMAT) throw new UserError(`${ASSIGNMENT_FILE} was written by a newer Chartlight.`);
  const parsed = assignmentSchema.safeParse(stored);
  if (!parsed.success) throw new UserError(`${ASSIGNMENT_FILE} is damaged. Assign the charts again.`);
  return parsed.data;
}

export async function writeAssignment(study: Study, assignment: Assignment): Promise<void> {
  await writeInStudy(study, ASSIGNMENT_FILE, `${JSON.stringify({ format: FORMAT, ...assignment })}\n`);
}

/** The reviewer's share of `patients`. Undefined, meaning all of them, for someone who is in no team. */
export async function assignedTo(study: Study, reviewer: string, patients: string[]): Promise<Set<string> | undefined> {
  const assignment = await readAssignment(study);
  return assignment && shareOf(assignment, reviewer, patients);
}
