import { appendFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from '../support/cli';
import { benchDir, measure, median, peer, SCALE } from './measure';

const TARGET_RATIO = 25;
const PEER_MEGABYTES = 3;
const dir = () => benchDir('annotate');
const line = (text: string) => `${JSON.stringify({ id: 'n', text })}\n`;

/** One line a note: real ones from the file that CHARTLIGHT_BENCH_NOTES names, or else simulated ones. */
function noteLines(): { kind: string; lines: string[] } {
  const file = process.env.CHARTLIGHT_BENCH_NOTES;
  if (file) return { kind: 'real', lines: readFileSync(file, 'utf8').match(/[^\n]+\n/g) ?? [] };
  const study = join(dir(), 'study');
  measure(process.execPath, [CLI, 'demo', study, '--patients', '40', '--notes', '60']);
  const lines = readdirSync(join(study, 'charts'))
    .flatMap((name) => JSON.parse(readFileSync(join(study, 'charts', name), 'utf8')).events)
    .flatMap((event) => (event.kind === 'note' ? [line(event.text)] : []));
  return { kind: 'simulated', lines };
}

function denseLines(lines: string[]): string[] {
  const sentences = lines.flatMap((note) => JSON.parse(note).text.split(/(?<=[.\n])/));
  const dense = sentences.filter((sentence) => /bleed|hemorrhag|melena|hemat[ou]|plavix|clopidogrel/i.test(sentence));
  return Array.from({ length: Math.ceil(dense.length / 20) }, (_, i) =>
    line(dense.slice(20 * i, 20 * i + 20).join(' ')),
  );
}

/** Writes the lines over and over, up to a size. */
function writeRepeated(name: string, lines: string[], megabytes: number): string {
  const file = join(dir(), name);
  writeFileSync(file, '');
  for (let next = 0; statSync(file).size < megabytes * 1e6;) {
    appendFileSync(file, Array.from({ length: 100 }, () => lines[next++ % lines.length]).join(''));
  }
  return file;
}

function annotate(file: string, ...options: string[]) {
  const { cpuSeconds, megabytes } = measure(process.execPath, [CLI, 'annotate', file, ...options], {
    keepOutput: false,
  });
  return { cpuSeconds, megabytes, rate: statSync(file).size / 1e6 / cpuSeconds };
}

function peerRate(lines: string[]): number {
  const slice = writeRepeated('slice.jsonl', lines, PEER_MEGABYTES);
  const terms = join(dir(), 'terms.json');
  writeFileSync(terms, JSON.stringify(['bleeding', 'GI bleed', 'melena', 'hematuria', 'clopidogrel', 'Plavix']));
  const { stdout } = measure(peer('python'), [join(__dirname, 'annotate-peer.py'), slice, terms]);
  return statSync(slice).size / 1e6 / Number(stdout);
}

function beside(what: string, lines: string[], megabytes: number, target = '') {
  const file = writeRepeated('notes.jsonl', lines, megabytes * SCALE);
  const rate = median([1, 2, 3].map(() => annotate(file).rate));
  const spacy = peerRate(lines);
  console.log(
    `${what}, ${megabytes * SCALE} MB: ${rate.toFixed(1)} MB/s of CPU, spaCy ${spacy.toFixed(2)}: ${(rate / spacy).toFixed(1)} times${target}`,
  );
  return file;
}

/** Linear time shows as twice the input taking at most twice as long. */
function awkward(what: string, input: (share: number) => { text: string } | { file: string; options: string[] }) {
  const [half, whole] = [0.5, 1].map((share) => {
    const made = input(share * SCALE);
    if ('file' in made) return annotate(made.file, ...made.options);
    writeFileSync(join(dir(), 'awkward.jsonl'), line(made.text));
    return annotate(join(dir(), 'awkward.jsonl'));
  });
  const growth = (whole.cpuSeconds / half.cpuSeconds).toFixed(1);
  console.log(
    `${what}: ${whole.cpuSeconds.toFixed(1)} s of CPU, ${whole.megabytes.toFixed(0)} MB, ${growth} times that of half as much (target: 2 or less)`,
  );
}

function definitionWith(count: number): string {
  const word = (n: number) =>
    [...(n * 7919 + 20_000).toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('');
  const keywords = Array.from({ length: count }, (_, n) => `${['acute ', 'left ', ''][n % 3]}${word(n)}itis`);
  const file = join(dir(), 'large.definition.json');
  writeFileSync(file, JSON.stringify({ extends: 'clopidogrel-bleeding', event: { keywords } }));
  return file;
}

/** `annotate` as a whole process, beside spaCy's tokenizer, sentence splitter and phrase matcher on a slice. */
export default function () {
  try {
    const { kind, lines } = noteLines();
    beside('Only the notes’ sentences with mentions', denseLines(lines), 10);
    const packed = 'Denies melena or hematuria. Plavix 75 mg daily was held for epistaxis after a fall.\n';
    beside('One line of five mentions, repeated', [line(packed.repeat(30))], 10);
    const file = beside(`Notes (${kind})`, lines, 100, ` (target: ${TARGET_RATIO} on real notes)`);
    awkward('A 10 MB note without a full stop', (share) => ({
      text: `${'the patient rests well '.repeat(40)}no melena `.repeat(10_750 * share),
    }));
    awkward('100,000 mentions in one sentence', (share) => ({ text: 'no melena, Plavix, '.repeat(50_000 * share) }));
    awkward('The notes with 20,000 more terms', (share) => ({
      file,
      options: ['--definition', definitionWith(20_000 * share)],
    }));
  } finally {
    rmSync(dir(), { recursive: true });
  }
}
