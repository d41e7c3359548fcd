const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** A word, and every word one typing slip from it: a letter left out, added, changed, or swapped with the next. */
export function withSlips(word: string): string[] {
  const spellings = new Set([word]);
  // People rarely get the first letter wrong, and changing it is what most often makes another real word.
  for (let at = 1; at <= word.length; at++) {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    spellings.add(head + tail.slice(1));
    spellings.add(head + tail.slice(1, 2) + tail.slice(0, 1) + tail.slice(2));
    for (const letter of LETTERS) spellings.add(head + letter + tail).add(head + letter + tail.slice(1));
  }
  return [...spellings];
}
