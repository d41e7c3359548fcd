import { LiveStudy } from './live-study';
import { Review } from './review';

export { highlightText } from './highlight-text';
export { searchFiles, searchStudy } from './search-study';

let review: Review;

/** Makes this thread the keeper of one study's review. */
export async function open(dir: string): Promise<void> {
  review = new Review(await LiveStudy.open(dir));
}

export function call({ method, args }: { method: keyof Review; args: unknown[] }): unknown {
  return (review[method] as (...args: unknown[]) => unknown)(...args);
}
