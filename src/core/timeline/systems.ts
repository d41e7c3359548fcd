/** The spellings, URLs, OIDs and OMOP vocabulary ids of code systems, without case or punctuation. */
const SPELLINGS: [system: string, spelling: RegExp][] = [
  ['icd10', /icd10|^(10|i10)$|2168401113883(690|63|64)$/],
  ['icd9', /icd0?9|^(0?9|i9)$|2168401113883(6103|6104|642|62)$/],
  ['snomed', /snomed|^(sct|sm)$|2168401113883696$/],
  ['rxnorm', /rxnorm(?!extension)|^rxcui$|2168401113883688$/],
  ['atc', /^atc$|whoccnoatc|2168401113883673$/],
  ['ndc', /ndc$|2168401113883669$/],
  ['loinc', /loinc|216840111388361$/],
  ['cpt', /cpt4?$|2168401113883612$/],
  ['omop', /^omop|ohdsi/],
];

const seen = new Map<string, string>();

/** Chartlight's name for a code system, however it is spelled. One that it does not know keeps its own. */
export function systemName(written: string): string {
  let name = seen.get(written);
  if (name === undefined) {
    const key = written
      .normalize('NFKC')
      .toLowerCase()
      .replace(/^(\d+)\.0$/, '$1')
      .replace(/[^a-z\d]/g, '');
    name = SPELLINGS.find(([, spelling]) => spelling.test(key))?.[0] ?? written.trim();
    if (seen.size < 1000) seen.set(written, name);
  }
  return name;
}
