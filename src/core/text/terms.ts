import { PhraseFinder } from './match/finder';

/** Whether a short text, such as the name of an order, holds one of the terms as whole words. */
export function termMatcher(terms: string[]): (text: string) => boolean {
  const finder = new PhraseFinder([{ phrases: terms, value: true }]);
  return (text) => finder.find(text).length > 0;
}
