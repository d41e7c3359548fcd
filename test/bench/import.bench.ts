import { appendFileSync, existsSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/core/random';
import { parseTimeline } from '../../src/core/timeline/parse';
import { toCsv } from '../../src/exchange/csv';
import { simulateChart } from '../../src/simulate/review/chart';
import { CLI } from '../support/cli';
import { benchDir, measure, median } from './measure';

const SCALE = Number(process.env.BENCH_SCALE ?? 1);
const BARE_PASS = `let rows = 0;
  require('papaparse').parse(require('fs').createReadStream(process.argv[1], { encoding: 'utf8', highWaterMark: 1 << 20 }),
    { chunk: ({ data }) => (rows += data.length), complete: () => console.log(rows) });`;

const charts = Array.from({ length: 20 }, (_, index) => simulateChart({ seed: 1, index, notes: 200 }).timeline);

/** Simulated notes of `length` characters, dealt to patients at random. Nine in ten patients never have the drug. */
function notesFile(notes: number, patients: number, length: number): string {
  const path = join(benchDir('import'), `notes-${notes}-${patients}-${length}.csv`);
  if (existsSync(path)) return path;
  const onDrug = charts
    .flatMap(({ events }) => events.map((event) => (event.kind === 'note' ? event.text : '')))
    .join('\n');
  const offDrug = onDrug.replace(/\b(\w?[ck]\w*dog\w+|pl?a\w?v\w*[xs])\b/gi, 'metformin');
  const random = seededRandom('import');
  writeFileSync(`${path}.part`, 'patient_id,note_id,note_date,note_type,text\n');
  for (let from = 0; from < notes; from += 1000) {
    const rows = Array.from({ length: Math.min(1000, notes - from) }, (_, i) => {
      const patient = from + i < patients ? from + i : Math.floor(random() * patients);
      const text = patient % 10 ? offDrug : onDrug;
      const start = Math.floor(random() * (text.length - length));
      const date = new Date(Date.UTC(2015, 0, 1 + random() * 3000)).toISOString().slice(0, 10);
      return [`P${patient}`, `N${from + i}`, date, 'Progress note', text.slice(start, start + length)];
    });
    appendFileSync(`${path}.part`, toCsv(rows));
  }
  renameSync(`${path}.part`, path);
  return path;
}

function timeImport(path: string, { again = false } = {}) {
  const study = join(benchDir('import'), 'study');
  const run = () => measure(process.execPath, [CLI, 'import', path, '--study', study, '--json']);
  rmSync(study, { recursive: true, force: true });
  const [first, second] = [run(), again ? run() : undefined];
  rmSync(study, { recursive: true });
  return { ...first, again: second?.seconds.toFixed(1) };
}

function parseRatio(): number {
  const files = charts.map((timeline) => JSON.stringify(timeline));
  const time = (parse: (json: string) => unknown) => {
    const start = performance.now();
    for (const json of files) parse(json);
    return performance.now() - start;
  };
  return median(Array.from({ length: 21 }, () => time((json) => parseTimeline(json, '')) / time(JSON.parse)));
}

export default function importBench() {
  const [notes, patients, small] = [1e6 * SCALE, 2268 * SCALE, 1e5 * SCALE].map(Math.round);
  const path = notesFile(notes, patients, 2500);
  const bare = measure(process.execPath, ['-e', BARE_PASS, path]);
  const whole = timeImport(path);
  const size = `${notes} simulated notes, ${(statSync(path).size / 1e9).toFixed(2)} GB`;
  console.log(
    `${size}: bare papaparse ${bare.seconds} s (CPU ${bare.cpuSeconds.toFixed(1)} s), import ${whole.seconds} s (CPU ${whole.cpuSeconds.toFixed(1)} s)`,
  );
  console.log(`  ${(whole.seconds / bare.seconds).toFixed(1)} times the bare pass (target: at most 4)`);
  console.log(`  ${whole.megabytes.toFixed(0)} MB of memory (target: under 1,000)`);
  const tenth = timeImport(notesFile(Math.round(notes / 10), Math.ceil(patients / 10), 2500));
  console.log(
    `  ${(whole.seconds / tenth.seconds).toFixed(1)} times as long as a tenth of the rows (target: about 10)`,
  );
  const many = timeImport(notesFile(3 * small, small, 300), { again: true });
  console.log(
    `${small} small charts: ${many.seconds} s, ${many.megabytes.toFixed(0)} MB; the same again: ${many.again} s`,
  );
  console.log(`parseTimeline takes ${parseRatio().toFixed(2)} times as long as JSON.parse`);
}
