import { expect, test } from 'vitest';
import type { Annotation, NoteReader } from '../../../src/core/text/annotation';
import { createReader } from '../../../src/core/text/reader';
import { loadDefinition } from '../../../src/study/definition';

export async function readerFor(definition?: string | object): Promise<NoteReader> {
  return createReader(await loadDefinition(definition, '.'));
}

export const read = await readerFor();

const MARK = /«([^|»]*)(?:\|[^»]*)?»/g;

/** Writes each event as «words|its context», and each drug as «words|its status». Other causes are left unmarked. */
function markUp(text: string, { mentions }: Annotation): string {
  return mentions
    .filter(({ concept }) => concept !== 'other-cause')
    .reduceRight((marked, { start, end, status, context }) => {
      const reading = status ?? context.join(',');
      return `${marked.slice(0, start)}«${text.slice(start, end)}${reading && `|${reading}`}»${marked.slice(end)}`;
    }, text);
}

/** A test that each text, with its marks taken off, is read back to the same marks. */
export function check(title: string, examples: string[], reader = read): void {
  test(title, () => {
    for (const marked of examples) {
      const text = marked.replaceAll(MARK, '$1');
      expect.soft(markUp(text, reader(text))).toBe(marked);
    }
  });
}
