import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import { isAscii } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { open } from 'node:fs/promises';
import { pipeline, type Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { UserError } from '../core/errors';

/** Told how many bytes of a file on disk have been read so far. */
export type OnRead = (bytes: number) => void;

const CHUNK_BYTES = 1 << 17;
const SAMPLE_BYTES = 4096;
/** The most text that is held as one piece: a JSON document, or a line of JSON Lines. */
const LONGEST_TEXT = 400_000_000;

export async function isGzipped(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer: magic } = await file.read(Buffer.alloc(2), 0, 2, 0).finally(() => file.close());
  return magic[0] === 0x1f && magic[1] === 0x8b;
}

/** A file's bytes, unpacked if it is gzipped. */
export async function* byteChunks(path: string, onRead?: OnRead): AsyncGenerator<Buffer> {
  const gzipped = await isGzipped(path);
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  const bytes: Readable = gzipped ? pipeline(file, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined) : file;
  try {
    for await (const chunk of bytes) {
      onRead?.(file.bytesRead);
      yield chunk as Buffer;
    }
  } catch (error) {
    if (!String((error as NodeJS.ErrnoException).code).startsWith('Z_')) throw error;
    throw new UserError(`${path} is cut short or damaged, and cannot be unpacked. Copy or export it again.`);
  }
}

export function readBytes(path: string): Promise<Buffer> {
  return buffer(byteChunks(path));
}

/** chardet's choice among the encodings that exports come in, judged where the bytes stop being ASCII. */
function encodingOf(bytes: Buffer): string {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const matches = analyse(bytes.subarray(Math.max(start, 0), start + SAMPLE_BYTES));
  return matches.find(({ name }) => /^UTF-(8|16)/.test(name))?.name ?? 'windows-1252';
}

export function decodeBytes(bytes: Buffer, charset = ''): string {
  return iconv.decode(bytes, iconv.encodingExists(charset) ? charset : isAscii(bytes) ? 'utf-8' : encodingOf(bytes));
}

/** A file's text, a piece at a time. */
export async function* textChunks(path: string, onRead?: OnRead): AsyncGenerator<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  for await (const bytes of byteChunks(path, onRead)) {
    if (!decoder && !isAscii(bytes)) decoder = iconv.getDecoder(encodingOf(bytes));
    yield decoder ? decoder.write(bytes) : bytes.toString('latin1');
  }
  yield decoder?.end() ?? '';
}

/** At least the first `length` characters of a file, or all of a shorter one. */
export async function readStart(path: string, length: number, onRead?: OnRead): Promise<string> {
  let text = '';
  for await (const chunk of textChunks(path, onRead)) if ((text += chunk).length >= length) break;
  return text;
}

export async function readWholeText(path: string, onRead?: OnRead): Promise<string> {
  return withinLimit(await readStart(path, LONGEST_TEXT, onRead), path);
}

export interface Line {
  line: number;
  text: string;
}

/** Batches of the lines that are not blank. */
export async function* textLines(path: string, onRead?: OnRead): AsyncGenerator<Line[]> {
  let line = 0;
  let rest = '';
  const numbered = (texts: string[]): Line[] =>
    texts.map((text) => ({ line: ++line, text })).filter(({ text }) => /\S/.test(text));
  for await (const chunk of textChunks(path, onRead)) {
    const texts = chunk.split(chunk.includes('\n') ? '\n' : /\r(?!$)/);
    texts[0] = withinLimit(rest + texts[0], path);
    rest = texts.pop() ?? '';
    yield numbered(texts);
  }
  yield numbered([rest]);
}

function withinLimit(text: string, path: string): string {
  if (text.length < LONGEST_TEXT) return text;
  throw new UserError(`${path} holds more than 400 MB as one piece. Export it with one record on each line.`);
}
