import aceInhibitorCough from './ace-inhibitor-cough/definition.json';
import bleedingCauses from './bleeding/causes.json';
import bleedingCodes from './bleeding/codes.json';
import bleeding from './bleeding/definition.json';
import bleedingForm from './bleeding/form.json';
import bleedingTerms from './bleeding/terms.json';
import clopidogrelBleeding from './clopidogrel/definition.json';
import clopidogrelTerms from './clopidogrel/terms.json';
import courseCues from './course-cues.json';
import { bleedingGuideline, COUGH_GUIDELINE, MYOPATHY_GUIDELINE } from './guidelines';
import { clinicalEnglish } from './language';
import statinMyopathy from './statin-myopathy/definition.json';
import warfarinBleeding from './warfarin/definition.json';

/** Whole definitions, the default first. */
export const DEFINITIONS = [
  { ...clopidogrelBleeding, guideline: bleedingGuideline('clopidogrel') },
  { ...warfarinBleeding, guideline: bleedingGuideline('warfarin') },
  { ...statinMyopathy, guideline: MYOPATHY_GUIDELINE },
  { ...aceInhibitorCough, guideline: COUGH_GUIDELINE },
];

export const DEFAULT_DEFINITION = DEFINITIONS[0].id;

/** Everything that a definition can extend by name: the whole definitions and their parts. */
export const SHIPPED: Record<string, object> = {
  ...Object.fromEntries(DEFINITIONS.map((definition) => [definition.id, definition])),
  'clinical-english': { ...clinicalEnglish, courseCues },
  bleeding,
  'bleeding/terms': bleedingTerms,
  'bleeding/causes': bleedingCauses,
  'bleeding/codes': bleedingCodes,
  'bleeding/form': bleedingForm,
  'clopidogrel/terms': clopidogrelTerms,
};
