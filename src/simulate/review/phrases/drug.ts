/** What is said of clopidogrel at each turn of a story. */
export const DRUG = {
  start:
    '{Load with <drug> {300|600} mg, then 75 mg daily|Start <drug> 75 mg daily|<Drug> 75 mg PO daily was started today}.',
  prescribed:
    '[[{Started on <drug> 75 mg daily|New medication: <drug> 75 mg by mouth once daily|<He> goes home on <drug> 75 mg daily}, {for at least 12 months|until told otherwise by the specialist|with no missed doses}.]] {Counseled on the risk of bleeding|Bleeding precautions were reviewed|The importance of adherence was stressed}.',
  taking:
    '{<He> takes <drug> for <his> <indication>|<He> has been on <drug> since <startMonth>|Last dose of <drug> was this morning|Compliant with <drug> 75 mg daily}.',
  blamed:
    '[[{<Illness> {likely due to|secondary to|in the setting of|exacerbated by} <drug>|<Drug> is the probable cause of this <illness>|I suspect that <drug> is contributing to the <illness>|<Illness> attributed to antiplatelet therapy with <drug>}.]]',
  noted: '{<Illness> in a patient who takes <drug>|The prescriber of <drug> was told of the <illness>}.',
  hold: '{Hold <drug> for now|<Drug> is on hold until the blood count is stable|Will hold <drug> and discuss with the prescriber}.',
  stop: '{Stop <drug>|<Drug> discontinued, as the risk now outweighs the benefit|D/C <drug>}.',
  carryOn:
    '{Continue <drug> without interruption|The benefit of <drug> outweighs the risk, so it is continued|No change to <drug>}.',
  resume: '{Resume <drug> 75 mg daily tomorrow|<Drug> was held during the stay and is restarted on discharge}.',
  stayOff: '{<Drug> was stopped and is not to be resumed|Do not restart <drug>}.',
  courseDone:
    '[[{<He> has completed the planned course, so <drug> is stopped today|Discontinue <drug> as of today|OK to stop <drug> now}.]] Continue the statin.',
  offSince:
    '{<Drug> was stopped in <stopMonth>|<He> finished <drug> in <stopMonth>, although it is still on the list|<He> has been off <drug> since <stopMonth>}.',
  ranOut:
    '[[{<He> ran out of <drug> in <stopMonth> and never refilled it|<He> stopped taking <drug> on <his> own in <stopMonth>, because of the cost}.]]',
  neverFilled:
    '[[{<He> never filled the prescription for <drug> and has taken none since leaving the hospital|<He> has not been taking <drug> since discharge, as <he> was afraid of the side effects}.]]',
  leftovers:
    '[[{However, family found <him> working through a leftover bottle of the same <drug> tablets for the past three weeks|For three weeks, though, <he> has been helping <him>self to old <drug> from the cupboard each morning, after a twinge in the chest}.]]',
  lastDispensed:
    '[[{The pharmacy reports that the last <drug> it dispensed would have lasted only until <stopMonth>, and <he> agrees that this is right|A pharmacist went through the bottles with <him>: the <drug> bottle has been empty since <stopMonth>, whatever the list says}.]]',
  urge: 'Explained why <drug> was advised. <He> declines it for now.',
  holdForSurgery:
    '[[{Hold <drug> from today for the operation next week|<He> is to stop <drug> today, 7 days ahead of surgery}.]]',
  heldForSurgery: '<Drug> has been on hold for a few days, ahead of a planned hernia repair.',
  restarted:
    '[[{An outside specialist put <him> back on <drug> last week|<He> restarted <drug> 75 mg daily last week, on the advice of an outside specialist}.]]',
};
