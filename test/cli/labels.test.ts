import { expect, test } from 'vitest';
import { cli, cliJson } from '../support/cli';
import { studyOf } from '../support/labels';

test('two reviewers disagree and a third rules, from the command line', async () => {
  const unusual = { events: [{ kind: 'note', id: 'n', text: '"patient": "p1"' }], patient: '007', format: 1 };
  const { dir } = await studyOf(['p1'], {
    'charts/my own.json': unusual,
    'bob.csv': 'patient,verdict\n007,non-case\n',
  });
  const study = ['--study', dir];
  expect(cliJson('label', '007', 'Case', '--reviewer', 'ann', ...study)).toMatchObject({
    patient: '007',
    verdict: 'case',
  });
  expect(cliJson('history', '007', '--reviewer', 'bob', ...study)).toEqual({ events: [], withheld: true });
  expect(cliJson('import-labels', `${dir}/bob.csv`, '--reviewer', 'bob', ...study).imported).toBe(1);
  expect(cli(['disputes', ...study]).stdout).toContain('ann: case; bob: non-case');
  cliJson('rule', '007', 'case', '--reviewer', 'cy', ...study);
  expect(cliJson('agreement', ...study)).toMatchObject({ pairs: [{ charts: 1, agreement: 0 }], disputes: 0 });
  expect(cli(['export', '--format', 'csv', ...study]).stdout).toMatch(
    /^patient,reviewer,verdict,target,.*\n007,ann,case,/,
  );

  const refused = cli(['label', 'p9', 'case', '--reviewer', 'ann', ...study]);
  expect([refused.status, refused.stderr]).toEqual([1, 'chartlight: The study has no patient "p9".\n']);
});
