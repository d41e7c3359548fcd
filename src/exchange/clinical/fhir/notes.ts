import { decodeBytes } from '../../text-file';
import type { IncomingEvent, IncomingNote } from '../intake';
import { plainText } from '../note-text';
import { nameOf } from './concepts';
import { firstDate } from './events';
import type { Directory } from './references';
import { list, text, type Attachment, type Resource } from './resources';

/** Best first. A note's attachments are the same document in several formats, so one is enough. */
const READABLE = [/^text\/(plain|markdown)/, /html/, /rtf|richtext/, /^$|octet-stream/];

export type NoteText = Pick<IncomingNote, 'text' | 'missing'>;

/** A note's attachments, those that can be read first. */
export function attachmentsOf({ content, presentedForm }: Resource): Attachment[] {
  const attachments = list([
    ...list(content).map(({ attachment }) => attachment),
    ...list(presentedForm),
  ] as Attachment[]);
  const rank = (attachment: Attachment): number =>
    (formatRank(attachment) + READABLE.length + 1) % (READABLE.length + 1);
  return attachments.sort((a, b) => rank(a) - rank(b));
}

function formatRank({ contentType }: Attachment): number {
  return READABLE.findIndex((format) => format.test(text(contentType)?.toLowerCase() ?? ''));
}

export function isReadable(attachment: Attachment): boolean {
  return formatRank(attachment) >= 0;
}

export function missing(why: string): NoteText {
  return { text: '', missing: why };
}

export function unreadable({ contentType }: Attachment): NoteText {
  return missing(`The attachment is ${text(contentType)?.slice(0, 80)}, which cannot be read as text.`);
}

export function textOfBytes(bytes: Buffer, contentType = ''): NoteText {
  const decoded = decodeBytes(bytes, /charset="?([\w-]+)/i.exec(contentType)?.[1]);
  if (decoded.startsWith('%PDF') || decoded.slice(0, 200).trim().includes('\0'))
    return missing('The attachment is not text.');
  const words = plainText(decoded, contentType.toLowerCase());
  return words.trim() ? { text: words } : missing('The attachment holds no text.');
}

/** The text of an attachment or a Binary that carries its own data. */
export function textOfData({ data, contentType }: Attachment): NoteText {
  if (typeof data !== 'string' || /[^\w+/=\s-]/.test(data)) return missing('The attachment is damaged.');
  return textOfBytes(Buffer.from(data, 'base64'), text(contentType));
}

/** A note without its text. */
export function headingOf(resource: Resource, directory: Directory): IncomingEvent & IncomingNote {
  const { resourceType, context, effectiveDateTime, effectivePeriod, issued, date, description } = resource;
  const [attachment] = attachmentsOf(resource);
  // A DocumentReference's own date is when it was indexed, which can be years after the care.
  const clinical = firstDate(context?.period?.start, effectiveDateTime, effectivePeriod?.start, attachment?.creation);
  const isReport = resourceType === 'DiagnosticReport';
  const id = text(resource.id);
  return {
    kind: 'note',
    id: id && isReport ? `${resourceType}/${id}` : (id ?? ''),
    date: clinical ?? firstDate(date, issued, directory.encounterOf(resource)?.period?.start),
    type:
      nameOf(resource.type ?? resource.code) ??
      text(description ?? attachment?.title) ??
      nameOf(list(resource.category)[0]),
    text: '',
    // US Core has servers offer a report as both resources.
    echo: isReport || undefined,
  };
}
