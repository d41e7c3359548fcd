/** A failure that the user can put right. Its message names the cause and is shown as it stands. */
export class UserError extends Error {
  override name = 'UserError';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
