import { messageOf } from '../core/errors';

const IN_USE = 'is held by another program. Close that program and try again';
const NOT_ALLOWED = 'is read-only, closed to you or held by another program';
const FILE_FAULTS: Record<string, string> = {
  ENOENT: 'is not there',
  EISDIR: 'is a folder, where a file is needed',
  ENOTDIR: 'is not a folder',
  EACCES: NOT_ALLOWED,
  EPERM: NOT_ALLOWED,
  EROFS: 'is on a read-only drive',
  EBUSY: IN_USE,
  ENOSPC: 'could not be written, because the disk is full',
  EFBIG: 'could not be written, because it would be too large for this drive',
  EDQUOT: 'could not be written, because your disk quota is used up',
};

export function isCancellation(error: unknown): boolean {
  return (error as Error | undefined)?.name === 'AbortError';
}

/** One sentence for the user about any failure. */
export function explain(error: unknown): string {
  if (isCancellation(error)) return 'Cancelled.';
  const { code = '', path } = (error ?? {}) as NodeJS.ErrnoException;
  return Object.hasOwn(FILE_FAULTS, code) ? `${path ?? 'A file'} ${FILE_FAULTS[code]}.` : messageOf(error);
}
