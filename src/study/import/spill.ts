import { appendFileSync, closeSync, openSync, readSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import { hash32 } from '../../core/random';
import type { IncomingEvent } from '../../exchange/clinical/intake';

/** Where a bucket's blocks lie in the spill file. */
export type Bucket = { offset: number; length: number }[];

/** A patient, then an event or nothing, and so on in turn. Flat, because pairs would double the objects. */
type Block = (string | IncomingEvent | undefined)[];

/** Only one bucket is in memory when charts are written, so an export can be a thousand times the memory. */
const BUCKETS = 1024;
const HELD_BYTES = 24_000_000;
const BYTES_PER_EVENT = 150;

/** Groups an export by patient without holding it: events go to a file in blocks, each of one bucket of patients. */
export class Spill {
  bytes = 0;
  private readonly buckets: Bucket[] = Array.from({ length: BUCKETS }, () => []);
  private readonly blocks: Block[] = Array.from({ length: BUCKETS }, () => []);
  private held = 0;

  constructor(readonly path: string) {}

  add(patient: string, event: IncomingEvent | undefined): void {
    this.blocks[hash32(patient) % BUCKETS].push(patient, event);
    this.held += BYTES_PER_EVENT + (event?.kind === 'note' ? event.text.length : 0);
    if (this.held > HELD_BYTES) this.flush();
  }

  finish(): Bucket[] {
    this.flush();
    return this.buckets.filter((bucket) => bucket.length);
  }

  private flush(): void {
    const file = openSync(this.path, 'a');
    try {
      this.blocks.forEach((block, i) => {
        if (!block.length) return;
        // V8's own format copies a long string as it is, where JSON would scan it for quotes both ways.
        const bytes = serialize(block.splice(0));
        appendFileSync(file, bytes);
        this.buckets[i].push({ offset: this.bytes, length: bytes.length });
        this.bytes += bytes.length;
      });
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
    for (const { offset, length } of bucket) {
      const block = deserialize(bytes.subarray(0, readSync(file, bytes, 0, length, offset))) as Block;
      for (let i = 0; i < block.length; i += 2) {
        const [patient, event] = [block[i] as string, block[i + 1] as IncomingEvent | undefined];
        let events = patients.get(patient);
        if (!events) patients.set(patient, (events = []));
        if (event) events.push(event);
      }
    }
  } finally {
    closeSync(file);
  }
  return patients;
}
