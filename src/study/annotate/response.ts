import type { Annotation, Mention } from '../../core/text/annotation';

const json = JSON.stringify;

/** One line of `annotate`'s output. */
export function responseLine(id: unknown, { mentions, evidence }: Annotation): string {
  return `{"id":${json(id)},"mentions":[${mentions.map(mentionJson).join(',')}],"evidence":${json(evidence)}}\n`;
}

/** Mentions are nearly all of the output, and are written several times faster by hand. Only free text is escaped. */
function mentionJson(mention: Mention): string {
  const { start, end, concept, name, counts, context, cues, sentence, site, status, signature } = mention;
  const flags = context.length > 0 ? `"${context.join('","')}"` : '';
  const reasons = cues.map((cue) => `{"start":${cue.start},"end":${cue.end},"effect":"${cue.effect}"}`).join(',');
  let fields = `"start":${start},"end":${end},"concept":"${concept}","name":${json(name)},"counts":${counts}`;
  fields += `,"context":[${flags}],"cues":[${reasons}],"sentence":{"start":${sentence.start},"end":${sentence.end}}`;
  if (site) fields += `,"site":${json(site)}`;
  if (concept === 'event')
    fields += `,"keyword":${mention.keyword === true},"namedConcept":${mention.namedConcept === true}`;
  if (signature) fields += `,"status":"${status}",${json(signature).slice(1, -1)}`;
  if (mention.byClass) fields += ',"byClass":true';
  return `{${fields}}`;
}
