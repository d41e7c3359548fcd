import { merge } from '../../core/definition/merge';
import type { DefinitionFile } from '../../core/definition/schema';
import { DEFAULT_DEFINITION } from '../../definitions';
import { changeSetting, openStudy, type Study } from '../study';

/** The study's definition as one written in place, which keeps the id that its labels are filed under. */
function ownDefinition({ settings: { definition = DEFAULT_DEFINITION } }: Study): DefinitionFile {
  return typeof definition === 'string'
    ? { extends: [definition] }
    : { ...definition, extends: [definition.extends ?? []].flat() as string[] };
}

export function amended(study: Study, part: DefinitionFile): object {
  return merge(ownDefinition(study), part) as object;
}

/** Adds to the definition in `study.json`, as that file stands now: a colleague may have added to it meanwhile. */
export async function amendDefinition(study: Study, part: DefinitionFile): Promise<Study> {
  return changeSetting(study, ['definition'], amended(await openStudy(study.dir), part));
}
