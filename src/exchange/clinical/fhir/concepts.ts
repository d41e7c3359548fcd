import { systemName } from '../../../core/timeline/systems';
import type { Coding, StructuredEvent } from '../../../core/timeline/timeline';
import { measuredValue } from '../../../core/timeline/values';
import { isStandard, systemByShape } from '../codings';
import type { Directory } from './references';
import { list, text, type Concept, type Quantity, type Resource, type Result } from './resources';

/** What an event is of. */
export interface Meaning {
  name?: string;
  codings: Coding[];
}

/** A private system whose codes are names. */
const NAMES = /name$/i;

export function nameOf(concept: Concept | undefined): string | undefined {
  const codings = list(concept?.coding);
  const displayed = codings.filter(({ display }) => text(display));
  const best = displayed.find(({ system }) => isStandard(systemName(text(system) ?? ''))) ?? displayed.at(0);
  return (
    text(concept?.text) ?? text(codings.find(({ system }) => NAMES.test(system ?? ''))?.code) ?? text(best?.display)
  );
}

export function meaningOf(concept: Concept | undefined, kind: StructuredEvent['kind']): Meaning {
  const codings = list(concept?.coding).flatMap((coding): Coding[] => {
    const [written = '', code] = [text(coding.system), text(coding.code)];
    if (!code || NAMES.test(written) || /NullFlavor|data-absent-reason/.test(written)) return [];
    return [{ system: written && !/icd$/i.test(written) ? systemName(written) : systemByShape(code, kind), code }];
  });
  return { name: nameOf(concept), codings };
}

/** The drug of any of the four medication resources, named in place or through a Medication. */
export function drugOf(resource: Resource, directory: Directory): Meaning {
  const { medicationCodeableConcept: concept, medicationReference: reference } = resource;
  const own = meaningOf(concept, 'drug');
  // A bare formulary code may be the identifier of a Medication that has the name.
  const byCode = own.name
    ? []
    : list(concept?.coding).map(({ system, code }) => ({ identifier: { system, value: code } }));
  const medication = [reference, ...byCode].map((each) => directory.find('Medication', each, resource)).find(Boolean);
  const found = medication && medicationMeaning(medication, resource, directory, 0);
  return {
    name: own.name ?? found?.name ?? text(reference?.display),
    codings: [...own.codings, ...(reference ? (found?.codings ?? []) : [])],
  };
}

function medicationMeaning(medication: Resource, holder: Resource, directory: Directory, depth: number): Meaning {
  const own = meaningOf(medication.code, 'drug');
  const ingredients = list(depth < 3 ? medication.ingredient : []).map(
    ({ itemCodeableConcept, itemReference }): Meaning => {
      const item = [holder, medication].map((each) => directory.find('Medication', itemReference, each)).find(Boolean);
      if (item) return medicationMeaning(item, holder, directory, depth + 1);
      return itemReference
        ? { name: text(itemReference.display), codings: [] }
        : meaningOf(itemCodeableConcept, 'drug');
    },
  );
  const identified = list(medication.identifier).find(({ system }) => NAMES.test(system ?? ''));
  return {
    name:
      own.name ?? text(identified?.value) ?? (ingredients.flatMap(({ name }) => name ?? []).join(' + ') || undefined),
    codings: [...own.codings, ...ingredients.flatMap(({ codings }) => codings)],
  };
}

/** An observation's value. One made of components, as a blood pressure is, gets them all as text. */
export function resultOf(observation: Resource): Pick<StructuredEvent, 'value' | 'unit'> {
  const parts = list(observation.component).flatMap((component) => {
    const { value, unit } = valueOf(component);
    return value === undefined
      ? []
      : [nameOf(component.code), value, unit].filter((part) => part !== undefined).join(' ');
  });
  const own = valueOf(observation);
  return own.value === undefined && parts.length ? { value: parts.join('; ') } : own;
}

function valueOf(result: Result): Pick<StructuredEvent, 'value' | 'unit'> {
  const { valueQuantity: quantity, valueRange: range, valueRatio: ratio } = result;
  const amount = (of?: Quantity): string | undefined => text(of?.value) && `${text(of?.comparator) ?? ''}${of?.value}`;
  const value =
    amount(quantity) ??
    text(result.valueString ?? result.valueInteger ?? result.valueBoolean ?? result.valueDateTime) ??
    nameOf(result.valueCodeableConcept) ??
    text(list(result.valueCodeableConcept?.coding)[0]?.code) ??
    (range && `${amount(range.low) ?? '?'} to ${amount(range.high) ?? '?'}`) ??
    (ratio && `${amount(ratio.numerator) ?? '?'}:${amount(ratio.denominator) ?? '?'}`);
  const measured = quantity ?? range?.low;
  return value ? { value: measuredValue(value), unit: text(measured?.unit ?? measured?.code) } : {};
}
