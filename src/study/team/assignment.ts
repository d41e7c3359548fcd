import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { shareOf, type Assignment } from '../../core/labels/assignment';
import { readStored } from '../stored-json';
import type { Study } from '../study';

export const ASSIGNMENT_FILE = 'assignment.json';

const assignmentSchema = z
  .object({
    reviewers: z.array(z.string()),
    overlap: z.number(),
    calibration: z.int(),
    seed: z.int(),
    shares: z.array(z.array(z.string())),
  })
  .refine(({ reviewers, shares }) => reviewers.length === shares.length);

export function readAssignment(study: Study): Promise<Assignment | undefined> {
  return readStored(study, ASSIGNMENT_FILE, assignmentSchema);
}

/** The reviewer's share of `patients`. Undefined, meaning all of them, for someone who is in no team. */
export async function assignedTo(study: Study, reviewer: string, patients: string[]): Promise<Set<string> | undefined> {
  const assignment = await readAssignment(study);
  return assignment && shareOf(assignment, reviewer, patients);
}

export async function clearAssignment(study: Study): Promise<void> {
  await rm(join(study.dir, ASSIGNMENT_FILE), { force: true });
}
