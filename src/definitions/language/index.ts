import assertion from './assertion.json';
import links from './links.json';
import orders from './orders.json';
import person from './person.json';
import prospect from './prospect.json';
import sections from './sections.json';
import signature from './signature.json';
import status from './status.json';
import time from './time.json';
import words from './words.json';

const parts = [words, assertion, time, prospect, person, orders, status, signature, links];

/** How clinical English says things, whatever the drug and the event: a partial definition. */
export const clinicalEnglish = {
  language: {
    ...words,
    sections,
    lists: Object.fromEntries(parts.flatMap((part) => ('lists' in part ? Object.entries<string[]>(part.lists) : []))),
    cues: Object.fromEntries(parts.flatMap((part) => ('cues' in part ? Object.entries<object[]>(part.cues) : []))),
  },
};
