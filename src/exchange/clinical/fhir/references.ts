import { list, text, type Entry, type Identifier, type Reference, type Resource } from './resources';

/** The end of a relative or absolute URL: a type and an id, perhaps with a version. */
const LITERAL = /(?:^|\/)([A-Z][A-Za-z]+)\/([^/?#]+)(?:\/_history\/[^/]*)?\/?$/;
const CONDITIONAL = /\?(?:.*&)?identifier=([^&]*)/;

/** What a reference says of its target, whether or not the export holds it. */
interface Target {
  type?: string;
  id?: string;
  identifier?: Identifier;
}

export function targetOf({ reference, type, identifier }: Reference): Target {
  const url = text(reference) ?? '';
  const query = CONDITIONAL.exec(url)?.[1];
  if (query) {
    const parts = (new URLSearchParams(`q=${query}`).get('q') ?? '').split('|');
    return { type: /(\w+)\?/.exec(url)?.[1], identifier: { value: parts.pop(), system: parts.pop() } };
  }
  const literal = LITERAL.exec(url);
  if (literal) return { type: literal[1], id: literal[2], identifier };
  return { type: text(type)?.split('/').pop(), id: url.replace(/^urn:(uuid|oid):/, '') || undefined, identifier };
}

/** Finds what references point at: in the resource that holds them, then in its Bundle, then in the whole export. */
export class Directory {
  private readonly resources = new Map<string, Resource>();

  constructor(private readonly outer?: Directory) {}

  add({ fullUrl, resource }: Entry & { resource: Resource }): void {
    const { resourceType: type, id } = resource;
    if (id) this.resources.set(`${type}/${id}`, resource);
    if (fullUrl) {
      this.resources.set(`${type}@${fullUrl}`, resource);
      const named = targetOf({ reference: fullUrl }).id;
      resource.id ??= named;
      if (!this.resources.has(`${type}/${named}`)) this.resources.set(`${type}/${named}`, resource);
    }
    for (const { system = '', value } of list(resource.identifier)) {
      this.resources.set(`${type}?${system}|${value}`, resource).set(`${type}?|${value}`, resource);
    }
    // An encounter may name its diagnoses instead of being named by them.
    for (const { condition } of type === 'Encounter' ? list(resource.diagnosis) : []) {
      if (condition) this.resources.set(`stay of ${targetOf(condition).id}`, resource);
    }
  }

  find(type: string, reference: Reference | undefined, holder?: Resource): Resource | undefined {
    if (!reference) return undefined;
    const url = text(reference.reference);
    if (url?.startsWith('#')) return list(holder?.contained).find(({ id }) => id === url.slice(1) || id === url);
    const { type: stated = type, id, identifier } = targetOf(reference);
    if (stated !== type) return undefined;
    return (
      this.get(`${type}@${url}`) ??
      (id ? this.get(`${type}/${id}`) : undefined) ??
      (identifier?.value ? this.get(`${type}?${identifier.system ?? ''}|${identifier.value}`) : undefined)
    );
  }

  encounterOf(resource: Resource): Resource | undefined {
    const { encounter, context, resourceType, id } = resource;
    const found = this.find('Encounter', encounter ?? list(context?.encounter)[0] ?? context, resource);
    return found ?? (resourceType === 'Condition' && id ? this.get(`stay of ${id}`) : undefined);
  }

  private get(key: string): Resource | undefined {
    return this.resources.get(key) ?? this.outer?.get(key);
  }
}
