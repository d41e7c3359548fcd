import type { StructuredEvent } from '../../../core/timeline/timeline';
import type { Header, Layout } from './layout';

interface EventTable {
  kind: StructuredEvent['kind'];
  /** What its concept and source columns start with. */
  domain: string;
  /** What its date columns start with. */
  start: string;
  end?: string;
  era?: boolean;
}

const EVENT_TABLES: EventTable[] = [
  { kind: 'diagnosis', domain: 'condition', start: 'conditionstart' },
  { kind: 'diagnosis', domain: 'condition', start: 'conditionerastart', era: true },
  { kind: 'drug', domain: 'drug', start: 'drugexposurestart', end: 'drugexposureend' },
  { kind: 'drug', domain: 'drug', start: 'drugerastart', end: 'drugeraend', era: true },
  { kind: 'measurement', domain: 'measurement', start: 'measurement' },
  { kind: 'procedure', domain: 'procedure', start: 'procedure' },
];

export function isOmop(header: Header): boolean {
  return header.keys.some((key) => /.conceptid\d?$/.test(key));
}

/** The tables of the OMOP common data model, 5.3 and 5.4, known by their columns whatever their files are called. */
export function omopLayout(header: Header): Layout | undefined {
  if (['conceptid', 'conceptname', 'vocabularyid'].every((key) => header.has(key))) {
    const columns = {
      name: header.find('conceptname'),
      system: header.find('vocabularyid'),
      code: header.find('conceptcode'),
    };
    return { holds: 'dictionary', columns, codes: header.codes({ omop: ['conceptid'] }) };
  }
  if (!header.has('personid')) return undefined;
  const dates = (prefix?: string): number[] => (prefix ? header.find(`${prefix}date`, `${prefix}datetime`) : []);
  const common = { patient: header.find('personid'), stay: header.find('visitoccurrenceid') };

  if (header.has('yearofbirth')) return { holds: 'patients', columns: common, codes: [] };
  if (dates('visitstart').length) {
    return {
      holds: 'stays',
      columns: { ...common, admitted: dates('visitstart'), discharged: dates('visitend') },
      codes: [],
    };
  }
  if (header.has('notetext') && header.has('notetitle', 'notetypeconceptid', 'noteclassconceptid')) {
    const type = header.find('notetitle', 'noteclassconceptid', 'notesourcevalue', 'notetypeconceptid');
    const columns = { ...common, date: dates('note'), id: header.find('noteid'), text: header.find('notetext'), type };
    return { holds: 'note', columns, codes: [] };
  }
  const table = EVENT_TABLES.find(
    ({ domain, start }) => header.has(`${domain}conceptid`, `${domain}sourcevalue`) && dates(start).length,
  );
  if (!table) return undefined;
  const { kind, domain, start, end, era } = table;
  return {
    holds: kind,
    era,
    columns: {
      ...common,
      date: dates(start),
      endDate: dates(end),
      value: header.find('valueasnumber', 'valueasconceptid', 'valuesourcevalue'),
      unit: kind === 'measurement' ? header.find('unitsourcevalue', 'unitconceptid') : [],
    },
    codes: [
      ...header.find(`${domain}sourcevalue`).map((column) => ({ column, orName: true })),
      ...header.codes({ omop: [`${domain}conceptid`, `${domain}sourceconceptid`] }),
    ],
  };
}
