import { UserError } from '../errors';

const LONGEST_NAME = 100;

/** The name as it is stored, with its spacing tidied. */
export function checkReviewerName(name: string): string {
  const tidied = tidy(name);
  if (!tidied) throw new UserError('A reviewer needs a name.');
  if (tidied.length > LONGEST_NAME) throw new UserError(`A reviewer's name can have ${LONGEST_NAME} letters at most.`);
  if (/[\p{Cc}\p{Cs}]/u.test(tidied)) throw new UserError("A reviewer's name cannot hold control characters.");
  return tidied;
}

const keys = new Map<string, string>();

/** Equal for two spellings of one name that differ in letter case, spacing or how an accent is encoded. */
export function reviewerKey(name: string): string {
  let key = keys.get(name);
  if (key === undefined) keys.set(name, (key = tidy(name).toLowerCase()));
  return key;
}

function tidy(name: string): string {
  return name.normalize('NFC').replace(/\s+/g, ' ').trim();
}

export function checkTeam(names: string[]): string[] {
  const reviewers = names.filter((name) => name.trim()).map(checkReviewerName);
  if (!reviewers.length) throw new UserError('Name at least one reviewer.');
  const twice = reviewers.find((name, i) => reviewers.map(reviewerKey).indexOf(reviewerKey(name)) < i);
  if (twice) throw new UserError(`"${twice}" is named twice. Letter case does not tell reviewers apart.`);
  return reviewers;
}
