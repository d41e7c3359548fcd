import { appendFileSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bleedingChart } from '../support/charts';
import { CLI } from '../support/cli';
import { forgetAnalysis, largeStudy } from './large-study';
import { benchDir, measure, SCALE } from './measure';

function score(what: string, study: string, target = '') {
  const { seconds, cpuSeconds, megabytes } = measure(process.execPath, [CLI, 'score', '--study', study, '--json'], {
    keepOutput: false,
  });
  console.log(
    `${what}: ${seconds} s, ${cpuSeconds.toFixed(1)} s of CPU, ${megabytes.toFixed(0)} MB${target && ` (target: ${target})`}`,
  );
}

/** `score` as a whole process, on a few long charts and on very many short ones. */
export default function () {
  const study = largeStudy();
  const files = readdirSync(join(study, 'charts')).map((name) => join(study, 'charts', name));
  console.log(
    `${files.length} simulated charts, ${(files.reduce((sum, file) => sum + statSync(file).size, 0) / 1e9).toFixed(2)} GB`,
  );
  forgetAnalysis(study);
  score('First analysis', study, '60 s, 1,000 MB');
  score('Again', study, '3 s');
  appendFileSync(files[0], '\n');
  score('After one chart changed', study);

  const many = Math.round(100_000 * SCALE);
  const small = join(benchDir('small-charts'), `${many}`);
  if (!existsSync(small)) {
    mkdirSync(join(small, 'charts'), { recursive: true });
    for (let i = 0; i < many; i++)
      writeFileSync(join(small, `charts/${i}.timeline.json`), JSON.stringify(bleedingChart(`${i}`)));
  }
  forgetAnalysis(small);
  score(`${many} short charts, first analysis`, small);
  score('Again', small);
}
