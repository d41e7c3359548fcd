import { createReadStream } from 'node:fs';
import { addAbortSignal, type Readable } from 'node:stream';
import { UserError } from '../../core/errors';
import type { Job } from '../../core/job';
import type { NoteReader } from '../../core/text/annotation';
import { createReader } from '../../core/text/reader';
import { loadDefinition } from '../definition';
import { parseRequest } from './request';
import { responseLine } from './response';

export interface AnnotateOptions {
  /** A JSON Lines file, or a stream of one. */
  input: string | Readable;
  /** A shipped definition's id, or a path. */
  definition?: string;
}

const LONGEST_LINE_MEGABYTES = 100;
const LINE_FEED = 10;

/** Annotates notes as they arrive, and yields whole lines of JSON in their order. A bad line ends the run. */
export async function* annotate({ input, definition }: AnnotateOptions, job: Job = {}): AsyncGenerator<string> {
  const read = createReader(await loadDefinition(definition, process.cwd()));
  let done = 0;
  const stream = typeof input === 'string' ? createReadStream(input, { highWaterMark: 1 << 18 }) : input;
  if (job.signal) addAbortSignal(job.signal, stream);
  for await (const lines of lineBatches(stream)) {
    let output = '';
    try {
      for (const line of lines) output += annotateLine(line.toString(), ++done, read);
    } finally {
      // The lines before a bad one are still written.
      yield output;
    }
    job.progress?.({ step: 'Annotating notes', done, total: 0 });
  }
}

function annotateLine(line: string, number: number, read: NoteReader): string {
  // Trimming also takes off a byte order mark.
  const json = line.trim();
  if (json === '') return '';
  const { id, text, targets } = parseRequest(json, number);
  return responseLine(id, read(text, targets));
}

/**
 * The lines of each chunk, still as bytes, so that each becomes a string only for as long as it is being read.
 * Node's own line reader is slower, and also breaks at U+2028, which JSON allows inside a string.
 */
async function* lineBatches(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer[]> {
  let rest: Buffer[] = [];
  let restBytes = 0;
  for await (const chunk of input) {
    const lines: Buffer[] = [];
    let start = 0;
    for (let end; (end = chunk.indexOf(LINE_FEED, start)) >= 0; start = end + 1) lines.push(chunk.subarray(start, end));
    if (lines.length > 0) {
      lines[0] = Buffer.concat([...rest, lines[0]]);
      [rest, restBytes] = [[], 0];
    }
    rest.push(chunk.subarray(start));
    yield lines;
    if ((restBytes += chunk.length - start) > LONGEST_LINE_MEGABYTES * 1e6) {
      throw new UserError(`A line is over ${LONGEST_LINE_MEGABYTES} MB long. Give one note a line.`);
    }
  }
  yield [Buffer.concat(rest)];
}
