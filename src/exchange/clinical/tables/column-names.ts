import type { StructuredEvent } from '../../../core/timeline/timeline';

/*
 * The usual names of columns, as `columnKey` folds them, best first. They come from Epic's Clarity and Caboodle,
 * i2b2, CEDARS, Synthea, MIMIC and PCORnet, and from what people call a column in an extract of their own.
 */

export const names = (list: string): string[] => list.trim().split(/\s+/);

export const PATIENT = names(`
  patientid patid personid subjectid patientnum patient patientdurablekey patientkey mrn patmrnid patientmrn patmrn
  medicalrecordnumber patientnumber patientno patientidentifier ptid pid empi nhsnumber hospitalnumber memberid
  participantid beneid desynpufid usubjid subject person studyid recordid`);

export const STAY = names(`
  hadmid visitoccurrenceid encounterid encounternum encounter patenccsnid csn encounterkey visitid admissionid stayid
  encid visitnumber hspaccountid`);
export const ADMITTED = names(`
  admittime admitdate admitdatetime admissiondate admissiontime admissiondatetime hospadmsntime admdatetime admitdt
  admitted admission`);
export const DISCHARGED = names(`
  dischtime dischargedate dischargedatetime dischargetime hospdischtime dischdatetime dischdate dischargedt discharged
  discharge`);

export const START = names('start startdate starttime startdatetime startdt startdttm begindate datestarted');
export const END = names(`
  stop stopdate stoptime stopdatetime discontime discontinuedate discontinueddate end enddate endtime enddatetime enddt
  enddttm rxenddate orderendtime orderenddate orderstopdate datestopped`);
export const DATE = names(`
  date datetime eventdate eventtime eventdatetime servicedate dateofservice dateofservicdttm dos chartdate charttime
  contactdate encounterdate visitdate effectivedate recordeddate timestamp`);
/** When a dose was given: the record is of that day alone. */
export const GIVEN = names('takentime admintime admindate administrationdate administrationtime medadminstartdate');

export const STATUS = names(`
  iserror status notestatus orderstatus resultstatus problemstatus verificationstatus maraction eventtxt`);

export const NOTE = {
  text: names(`
    notetext text reporttext documenttext doctext notebody notecontent clinicalnote plaintext notertf fulltext`),
  /** Beside codes or drugs, a column of such a name is a remark. */
  maybeText: names('note notes body content narrative report document freetext transcription impression'),
  id: names('docid noteid documentid reportid textid notekey notecsnid'),
  part: names('textsequence line linenum linenumber lineno noteline'),
  type: names('notetype ipnotetype documenttype doctype reporttype notetitle category type title texttag1'),
  date: names(`
    notedate textdate notedatetime notetime notedttm documentdate docdate reportdate reportdatetime specnotetimedttm`),
  /** When it was typed, which is second best to when it took place. */
  lateDate: names('createinstantdttm entryinstantdttm creationdate createddate createdat created signeddate storetime'),
};

export interface KindNames {
  /** Words in the name of a file of this kind. */
  file: RegExp;
  /** Code columns, by the system that their name implies. A `local` code means something only to its hospital. */
  codes: Record<string, string[]>;
  /** Columns that may hold a code or a name. */
  either: string[];
  name: string[];
  date: string[];
  /** Second best to a start or a plain date. */
  lateDate: string[];
}

const ICD = {
  icd10: names('icd10 icd10code icd10cm icd10cmcode icd10cd icd10codes currenticd10list icd10list'),
  icd9: names('icd9 icd9code icd9cm icd9cmcode icd9cd icd9codes currenticd9list icd9list'),
};

export const KINDS: Record<StructuredEvent['kind'], KindNames> = {
  procedure: {
    file: /proc(?!ess)|surger|operation|(^|[^a-z])px/,
    codes: {
      '': names('procedurecode proccode px pxcode procedurecd opcs opcscode'),
      cpt: names('cpt cptcode cpt4 hcpcs hcpcscode'),
      icd10: names('icd10pcs icd10pcscode'),
    },
    either: names('procedure'),
    name: names('procedurename procname proceduredescription procdescription'),
    date: names('proceduredate procdate pxdate performeddate surgerydate procstarttime'),
    lateDate: names('orderdate orderingdate ordertime'),
  },
  drug: {
    file: /drug|medic(at|in)|(^|[^a-z])(meds?|rx|mar)([^a-z]|$)|prescri|pharm|dispens/,
    codes: {
      rxnorm: names('rxnorm rxnormcode rxnormcui rxcui'),
      atc: names('atc atccode'),
      ndc: names('ndc ndccode'),
      '': names('drugcode medicationcode medcode'),
      omop: names('drugconceptid'),
      local: names('medicationid'),
    },
    either: names('drug medication med medicine'),
    name: names(`
      drugname medicationname medname rawrxmedname medicationidmedicationname ambmeddispname drugdescription
      medicationdescription genericname drugnamegeneric simplegeneric`),
    date: names('rxstartdate orderstarttime orderstartdate'),
    lateDate: names(`
      orderdate orderingdate ordertime orderinst rxorderdate rxdate prescriptiondate prescribeddate filldate dispensedate`),
  },
  measurement: {
    file: /(^|[^a-z])labs?([^a-z]|$)|labevent|laborator|labresult|measure|observation|vital|result|flowsheet/,
    codes: {
      loinc: names('loinc loinccode labloinc'),
      '': names('labcode testcode'),
      local: names('itemid componentid'),
    },
    either: names('test lab component analyte measurement'),
    name: names('testname labname labtest componentname componentidname resultname rawlabname measurementname'),
    date: names(`
      specimendate specimentakentime specimntakentime collectiondate collectiontime collecteddate labdate testdate
      measurementdate observationdate`),
    lateDate: names('resultdate resulttime recordedtime orderdate'),
  },
  diagnosis: {
    file: /diag|condition|problem|(^|[^a-z])dx|icd/,
    codes: {
      ...ICD,
      '': names('icdcode icd diagnosiscode dxcode diagcode dxcd diagnosiscd conditioncode refbillcode'),
      snomed: names('snomed snomedcode snomedct snomedctcode sctid'),
      omop: names('conditionconceptid'),
      local: names('dxid'),
    },
    either: names('diagnosis dx condition problem'),
    name: names('diagnosisname dxname dxiddxname diagnosisdescription dxdescription conditionname problemname'),
    date: names('diagnosisdate dxdate diagdate onsetdate conditiondate datediagnosed noteddate'),
    lateDate: names('dateofentry entrydate reportdate claimdate clmfromdt'),
  },
};

export const NOTE_FILE = /note|document|letter|narrative/;
/** Columns that do not say what kind of table they are in. */
export const ANY_CODE = names('code conceptcode codevalue');
export const ANY_NAME = names('description name displayname display label longtitle icdtitle term conceptname desc');
export const SYSTEM = names(`
  system codesystem codingsystem codetype vocabulary vocabularyid icdversion icdtype dxtype pxtype codeset
  refbillcodeset terminology version`);
export const VALUE = names(`
  valuenum valueasnumber resultnum ordnumvalue numericvalue nvalnum value resultvalue result ordvalue labvalue
  measvalue resultqual textvalue`);
export const UNIT = names('unit units valueuom uom resultunit resultunits referenceunit unitscd');
/** Claims put several diagnoses side by side. */
export const NUMBERED_DIAGNOSIS = /^(dx|diag|diagnosis|icd(9|10)?(dgns|dx|diag)?)(code|cd)?\d\d?$/;
