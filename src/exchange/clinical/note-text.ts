import { compile } from 'html-to-text';
import iconv from 'iconv-lite';
import { rtfText } from './rtf';

const RTF = /^\s*\{\\rtf/;
const HTML = /^\s*(<\?xml[^>]*>\s*)?<(!doctype html|html|body|div|p)[\s>]/i;

const htmlText = compile({
  wordwrap: false,
  limits: { maxDepth: 500, maxInputLength: Infinity },
  selectors: [
    ...['img', 'title'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'table', format: 'dataTable', options: { uppercaseHeaderCells: false, maxColumnWidth: Infinity } },
  ],
});

/** A note's words, whether it is plain text, HTML or RTF. */
export function plainText(text: string, mediaType = ''): string {
  if (RTF.test(text)) return rtfText(Buffer.from(iconv.encode(text, 'windows-1252')));
  return mediaType.includes('html') || HTML.test(text) ? htmlText(text) : text;
}
