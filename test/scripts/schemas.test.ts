// `npm run schemas` runs this file with `--update`, which writes schemas/ anew.
import { expect, test } from 'vitest';
import * as z from 'zod';
import manifest from '../../package.json';
import { definitionFileSchema } from '../../src/core/definition/schema';
import { timelineSchema } from '../../src/core/timeline/schema';
import { settingsSchema } from '../../src/study/settings';

test.each([
  ['timeline', timelineSchema],
  ['study', settingsSchema],
  ['definition', definitionFileSchema],
])('the JSON Schema of a %s is current, and the editor uses it', async (name, schema) => {
  const path = `schemas/${name}.schema.json`;
  const json = { title: `Chartlight ${name}`, ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }) };
  await expect(`${JSON.stringify(json, null, 2)}\n`).toMatchFileSnapshot(`../../${path}`);
  expect(manifest.contributes.jsonValidation.map(({ url }) => url)).toContain(`./${path}`);
});
