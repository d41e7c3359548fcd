type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** What makes two entries of a list the same: a name, an id or a choice's value, else their whole content. */
function identity(entry: unknown): string {
  const key = isFields(entry) ? (entry.name ?? entry.id ?? entry.value) : undefined;
  return typeof key === 'string' ? `named ${key.trim().toLowerCase()}` : JSON.stringify(entry);
}

/** Lays a definition over its parent: objects and named entries merge, lists concatenate, other values replace. */
export function merge(parent: unknown, child: unknown): unknown {
  if (Array.isArray(parent) && Array.isArray(child)) {
    const entries = new Map<string, unknown>();
    for (const entry of [...parent, ...child] as unknown[]) {
      const key = identity(entry);
      entries.set(key, merge(entries.get(key), entry));
    }
    return [...entries.values()];
  }
  if (!isFields(parent) || !isFields(child)) return child ?? parent;
  const fields = new Map(Object.entries(parent));
  for (const [key, value] of Object.entries(child)) fields.set(key, merge(fields.get(key), value));
  return Object.fromEntries(fields);
}
