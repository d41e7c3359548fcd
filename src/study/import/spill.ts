import { closeSync, fstatSync, openSync, readSync, writevSync } from 'node:fs';
import { UserError } from '../../core/errors';
import { hash32 } from '../../core/random';
import type { IncomingEvent } from '../../exchange/clinical/intake';

/** Where a bucket's blocks lie in the spill file. */
export type Bucket = { offset: number; jsonLength: number; length: number }[];

/** Events, each after its patient, and apart from them the notes' texts. In its place a note has its text's length. */
interface Block {
  entries: (string | IncomingEvent | undefined)[];
  texts: Buffer[];
}

/** Only one bucket is in memory when charts are written, so an export can be hundreds of times the memory. */
const BUCKETS = { least: 16, most: 1024, bytes: 2_000_000 };
const HELD_BYTES = 64_000_000;
const BYTES_PER_EVENT = 300;

/** Groups an export by patient without holding it: events go to a file in blocks, each of one bucket of patients. */
export class Spill {
  bytes = 0;
  private readonly buckets: Bucket[];
  private readonly blocks: Block[];
  private readonly texts = Buffer.allocUnsafe(HELD_BYTES);
  private held = 0;

  constructor(
    readonly path: string,
    exportBytes: number,
  ) {
    const length = Math.min(BUCKETS.least + Math.floor(exportBytes / BUCKETS.bytes), BUCKETS.most);
    this.buckets = Array.from({ length }, () => []);
    this.blocks = Array.from({ length }, () => ({ entries: [], texts: [] }));
  }

  /** Takes the event over. */
  add(patient: string, event: IncomingEvent | undefined): void {
    const text = event?.kind === 'note' ? event.text : '';
    const atMost = BYTES_PER_EVENT + 3 * text.length;
    if (this.held + atMost > HELD_BYTES) this.flush();
    const block = this.blocks[hash32(patient) % this.blocks.length];
    block.entries.push(patient, event);
    // Texts are most of an export. As plain UTF-8 they skip JSON's escaping, and free the chunk they were cut from.
    if (event?.kind === 'note') {
      const { texts, held } = this;
      const bytes = atMost > HELD_BYTES ? Buffer.from(text) : texts.subarray(held, held + texts.write(text, held));
      block.texts.push(bytes);
      event.text = String(bytes.length);
      this.held += bytes.length;
    }
    this.held += BYTES_PER_EVENT;
  }

  finish(): Bucket[] {
    this.flush();
    return this.buckets.filter((bucket) => bucket.length);
  }

  private flush(): void {
    const pieces: Buffer[] = [];
    this.blocks.forEach(({ entries, texts }, i) => {
      if (!entries.length) return;
      const json = Buffer.from(JSON.stringify(entries.splice(0)));
      const length = texts.reduce((sum, text) => sum + text.length, json.length);
      this.buckets[i].push({ offset: this.bytes, jsonLength: json.length, length });
      this.bytes += length;
      pieces.push(json);
      for (const text of texts.splice(0)) pieces.push(text);
    });
    const file = openSync(this.path, 'a');
    try {
      writevSync(file, pieces);
      // Past the first bytes, a full disk shows only as a short write.
      if (fstatSync(file).size < this.bytes)
        throw new UserError("The study's drive is full. An import needs twice the size of the export.");
    } finally {
      closeSync(file);
    }
    this.held = 0;
  }
}

/** Each patient's events, in the order in which they were read. */
export function readBucket(path: string, bucket: Bucket): Map<string, IncomingEvent[]> {
  const patients = new Map<string, IncomingEvent[]>();
  const bytes = Buffer.allocUnsafe(bucket.reduce((most, { length }) => Math.max(most, length), 0));
  const file = openSync(path, 'r');
  try {
    for (const { offset, jsonLength, length } of bucket) {
      readSync(file, bytes, 0, length, offset);
      const entries = JSON.parse(bytes.toString('utf8', 0, jsonLength)) as Block['entries'];
      for (let i = 0, at = jsonLength; i < entries.length; i += 2) {
        const [patient, event] = [entries[i] as string, entries[i + 1] as IncomingEvent | null];
        let events = patients.get(patient);
        if (!events) patients.set(patient, (events = []));
        if (event?.kind === 'note') event.text = bytes.toString('utf8', at, (at += Number(event.text)));
        if (event) events.push(event);
      }
    }
  } finally {
    closeSync(file);
  }
  return patients;
}
