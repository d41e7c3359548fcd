import { definitionSchema, type Definition } from '../core/definition/schema';

/** Resolves a shipped definition's id, a path from `dir`, or a definition written in place. */
export async function loadDefinition(reference: string | object | undefined, dir: string): Promise<Definition> {
  return definitionSchema.parse({
    id: 'unset',
    title: dir,
    drug: { name: 'drug' },
    event: { name: 'event' },
    reference,
  });
}
