import { expect, test } from 'vitest';
import { evaluate } from '../../../src/study/evaluation/evaluate';
import { exampleOf, readMaterial } from '../../../src/study/evaluation/material';
import { saveVerdicts } from '../../../src/study/labels/record';
import { trainingExamples } from '../../../src/study/models/labelled';
import type { Study } from '../../../src/study/study';
import { SITTING } from '../../support/labels';
import { labelledStudy, TEST, TRAINING } from './study';

function rejectEveryMention(study: Study, charts: typeof TEST) {
  const marks = charts.flatMap(({ patient, timeline }) =>
    timeline.events.flatMap((note) => {
      if (note.kind !== 'note') return [];
      const span = { action: 'reject', note: note.id, start: 0, end: note.text.length, quote: note.text } as const;
      return { ...SITTING, reviewer: 'ann', patient, span };
    }),
  );
  return saveVerdicts(study, marks);
}

async function examplesOf(study: Study) {
  const { labelled, events } = await readMaterial(study, {});
  return { training: await trainingExamples(study, labelled.training, events), test: labelled.test.map(exampleOf) };
}

test('corrections change the features of just the training charts that they are on', async () => {
  const study = await labelledStudy();
  const corrected = TRAINING.filter(({ verdict }) => verdict === 'case').slice(0, 3);
  const before = await examplesOf(study);
  await rejectEveryMention(study, corrected);
  const { training } = await examplesOf(study);

  const changed = training.filter(
    ({ features }, i) => JSON.stringify(features) !== JSON.stringify(before.training[i].features),
  );
  expect(changed.map(({ patient }) => patient)).toEqual(corrected.map(({ patient }) => patient));
  expect(changed.map(({ rules }) => rules.explicit)).toEqual([false, false, false]);
});

test("corrections change no test chart's features, and no figure of the evaluation", async () => {
  const study = await labelledStudy();
  const [examples, { methods }] = [await examplesOf(study), await evaluate(study, { train: true })];
  // These would stop meeting the rule if the corrections were applied.
  expect(examples.test.some(({ rules }) => rules.explicit)).toBe(true);
  await rejectEveryMention(study, TEST);

  expect(await examplesOf(study)).toEqual(examples);
  expect((await evaluate(study, { train: true })).methods).toEqual(methods);
});
