import { stat } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type * as z from 'zod';
import { merge } from '../core/definition/merge';
import { definitionFileSchema, definitionSchema, type Definition } from '../core/definition/schema';
import { UserError } from '../core/errors';
import { parseJson } from '../core/json';
import { DEFAULT_DEFINITION, SHIPPED } from '../definitions';
import { shippedDefinitions } from './definitions/shipped';
import { readText, unlessMissing } from './files';

const MAX_DEPTH = 20;
const MAX_FILE_MEGABYTES = 50;

/** One definition as it was written. */
interface Layer {
  /** What an error calls it. */
  label: string;
  /** Where its own relative paths start. */
  dir: string;
  content: unknown;
}

/** Resolves a shipped definition's id, a path from `dir`, or a definition written in place. */
export async function loadDefinition(reference: string | object | undefined, dir: string): Promise<Definition> {
  const top: Layer =
    typeof reference === 'object'
      ? { label: 'The definition in study.json', dir, content: reference }
      : await findLayer(reference ?? DEFAULT_DEFINITION, dir);
  const layers = new Map<string, object>();
  await collect(top, [], layers);
  return check(definitionSchema, [...layers.values()].reduce<unknown>(merge, {}), top.label);
}

/** Adds a layer to `layers` after its parents. A parent reached twice is laid down once, so it undoes no override. */
async function collect(layer: Layer, children: string[], layers: Map<string, object>): Promise<void> {
  const chain = [...children, layer.label];
  if (children.includes(layer.label)) throw new UserError(`A definition extends itself: ${chain.join(' → ')}.`);
  if (chain.length > MAX_DEPTH) throw new UserError(`${chain[0]} extends definitions more than ${MAX_DEPTH} deep.`);
  if (layers.has(layer.label)) return;
  // The parsed copy has defaults filled in, which must not override a parent's values: only the written ones are merged.
  const parents = check(definitionFileSchema, layer.content, layer.label).extends ?? [];
  for (const parent of [parents].flat()) await collect(await findLayer(parent, layer.dir), chain, layers);
  const written = Object.entries(layer.content as object).filter(([key]) => key in definitionSchema.shape);
  layers.set(layer.label, Object.fromEntries(written));
}

async function findLayer(reference: string, dir: string): Promise<Layer> {
  const id = reference.trim().toLowerCase();
  if (Object.hasOwn(SHIPPED, id)) return { label: id, dir, content: SHIPPED[id] };
  const path = resolve(dir, reference.replaceAll('\\', '/'));
  const file = await unlessMissing(stat(path));
  if (!file?.isFile()) {
    const ids = shippedDefinitions().map((shipped) => shipped.id);
    throw new UserError(`"${reference}" is neither a shipped definition (${ids.join(', ')}) nor a file at ${path}.`);
  }
  if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw new UserError(`${path} is over ${MAX_FILE_MEGABYTES} MB, which is too large for a definition.`);
  }
  return { label: path, dir: dirname(path), content: parseJson(await readText(path), path) };
}

function check<Schema extends z.ZodType>(schema: Schema, content: unknown, label: string): z.output<Schema> {
  const parsed = schema.safeParse(content, {
    error: (issue) => (issue.input === undefined ? 'It is missing. Give it, or extend a definition that has it' : null),
  });
  if (parsed.success) return parsed.data;
  const { path, message } = parsed.error.issues[0];
  throw new UserError(`${label}: ${path.length ? `"${path.join('.')}": ` : ''}${message}.`);
}
