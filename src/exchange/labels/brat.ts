import { VERDICTS, type SpanLabel } from '../../core/labels/event';
import { CONCEPTS, READINGS } from '../../core/labels/vocabulary';
import type { Span } from '../../core/timeline/timeline';
import { capitalise } from '../../core/words';
import { patientNamedIn, type ChartText } from './chart-text';
import { markName, type ForeignDocument, type ForeignLabel, type Review } from './foreign';
import { codePoints, lfOffsets, withLf } from './offsets';

export const BRAT_CONFIG = 'annotation.conf';
const REVIEWER_LINE = /^# Reviewer: (.+)$/m;

/** brat has no reviewers, so each gets a folder, and this file in it says whose it is. */
export function bratConfig(reviewer: string): string {
  const marks = ['evidence', ...CONCEPTS].map(capitalise);
  const verdicts = VERDICTS.map(capitalise);
  const values = (names: string[]): string =>
    `Arg:${marks.slice(1).join('|')}, Value:${names.map(capitalise).join('|')}`;
  return [
    `# Reviewer: ${reviewer}`,
    ...['[entities]', ...marks, ...verdicts],
    ...['[relations]', '<OVERLAP>\tArg1:<ENTITY>, Arg2:<ENTITY>, <OVL-TYPE>:<ANY>'],
    '[events]',
    '[attributes]',
    `Action\t${values(['add', 'reject', 'correct'])}`,
    `Assertion\t${values(Object.keys(READINGS))}`,
    `Ruling\tArg:${verdicts.join('|')}\n`,
  ].join('\n');
}

export function reviewerNamedIn(config: string): string | undefined {
  return REVIEWER_LINE.exec(config)?.[1];
}

/** The `.txt` and `.ann` of one review. A verdict is an annotation on the first line, which names the patient. */
export function bratDocument(chart: ChartText, { decisions, spans }: Review): { txt: string; ann: string } {
  const txt = withLf(chart.text);
  const [toLf, toCodePoint] = [lfOffsets(chart.text).fromUtf16, codePoints(txt).fromUtf16];
  const lines: string[] = [];
  const annotate = (name: string, { start, end }: Span, attributes: Record<string, string | undefined>): string => {
    const id = `T${lines.length + 1}`;
    const pieces = [...txt.slice(start, end).matchAll(/[^\n]+/g)];
    const ranges = pieces.map(
      ({ index, 0: piece }) => `${toCodePoint(start + index)} ${toCodePoint(start + index + piece.length)}`,
    );
    lines.push(`${id}\t${capitalise(name)} ${ranges.join(';')}\t${pieces.map(([piece]) => piece).join(' ')}`);
    for (const [attribute, value] of Object.entries(attributes)) {
      if (value !== undefined) lines.push(`A${lines.length + 1}\t${attribute} ${id} ${capitalise(value)}`.trimEnd());
    }
    return id;
  };
  for (const { kind, verdict, comment } of decisions) {
    const id = annotate(verdict, { start: 0, end: txt.indexOf('\n') }, { Ruling: kind === 'ruling' ? '' : undefined });
    if (comment) lines.push(`#${lines.length + 1}\tAnnotatorNotes ${id}\t${comment.replace(/\s+/g, ' ')}`);
  }
  const inText = ({ note, start, end }: SpanLabel): Span => {
    const at = chart.starts.get(note) ?? 0;
    return { start: toLf(at + start), end: toLf(at + end) };
  };
  for (const span of spans) {
    annotate(markName(span), inText(span), { Action: span.concept && span.action, Assertion: span.reading });
  }
  return { txt, ann: lines.map((line) => `${line}\n`).join('') };
}

const TEXT_BOUND = /^(T\S*)\t(\S+) (\d+ \d+(?:;\d+ \d+)*)\t(.*)$/s;
const ATTRIBUTE = /^[AM]\S*\t(\S+) (\S+)(?: (\S+))?/;
const NOTE = /^#\S*\t(AnnotatorNotes) (\S+)\t(.*)$/s;

/** Reads text-bound annotations with their attributes and notes. Relations and events have no counterpart here. */
export function parseBrat(txt: string, ann: string, file: string): ForeignDocument {
  const lines = ann.split(/\r?\n/);
  const details = new Map<string, string>();
  for (const line of lines) {
    const [, name, id, value = ''] = ATTRIBUTE.exec(line) ?? NOTE.exec(line) ?? [];
    if (name) details.set(`${id} ${name.toLowerCase()}`, value);
  }
  const locate = locator(txt);
  const labels = lines.flatMap((line, n): ForeignLabel[] => {
    const where = `${file}, line ${n + 1}`;
    const [, id, name, ranges, quote] = TEXT_BOUND.exec(line) ?? [];
    if (!id)
      return /^([AMREN#*]\S*\t|\s*$)/.test(line) ? [] : [{ where, name: '', fault: 'This is not a brat annotation.' }];
    const detail = (attribute: string): string | undefined => details.get(`${id} ${attribute}`);
    const label = {
      where,
      name,
      ruling: detail('ruling') !== undefined,
      comment: detail('annotatornotes'),
      action: detail('action'),
      // An attribute without a value, such as "Negated", is brat's other way to say it.
      reading: detail('assertion') ?? Object.keys(READINGS).find((reading) => detail(reading) === ''),
    };
    const spans = locate(ranges, quote);
    return (
      spans?.map((span) => ({ ...label, span })) ?? [{ ...label, fault: 'The offsets do not match the text there.' }]
    );
  });
  return { where: file, text: txt, patient: patientNamedIn(txt), labels };
}

/** Gives the spans that brat's ranges stand for, if the text there is the quoted one. */
function locator(txt: string): (ranges: string, quote: string) => Span[] | undefined {
  const [asSaved, asLf, lf] = [codePoints(txt), codePoints(withLf(txt)), lfOffsets(txt)];
  // The offsets may date from before Git or Windows changed the line ends.
  const schemes = [asSaved.toUtf16, (offset: number) => lf.toUtf16(asLf.toUtf16(offset))];
  return (ranges, quote) => {
    const pieces = schemes
      .map((toUtf16) =>
        ranges.split(';').map((range) => {
          const [start, end] = range.split(' ').map(Number).map(toUtf16);
          return { start, end };
        }),
      )
      .find(
        (pieces) =>
          pieces.every(({ start, end }) => start < end && end <= txt.length) &&
          pieces
            .map(({ start, end }) => txt.slice(start, end))
            .join(' ')
            .trimEnd() === quote.trimEnd(),
      );
    return pieces?.reduce<Span[]>((spans, piece) => {
      // Pieces with only white space between them are one span that runs across lines.
      const last = spans.at(-1);
      if (!last || last.end > piece.start || txt.slice(last.end, piece.start).trim()) return [...spans, piece];
      return spans.with(-1, { start: last.start, end: piece.end });
    }, []);
  };
}
