import * as z from 'zod';
import { LEAF, type Forest, type Tree } from './tree';

type TreeJson = Record<keyof Tree, number[]>;
export type ForestJson = Omit<Forest, 'trees'> & { trees: TreeJson[] };

export function forestToJson(forest: Forest): ForestJson {
  const trees = forest.trees.map((tree) => ({
    side: Array.from(tree.side),
    threshold: Array.from(tree.threshold),
    outer: Array.from(tree.outer),
    draws: Array.from(tree.draws),
    positives: Array.from(tree.positives),
  }));
  return { ...forest, trees };
}

// `isWhole` checks the numbers in one pass, which is many times quicker than a schema for each.
const list = z.custom<number[]>(Array.isArray);
const integers = list.transform((numbers) => new Int32Array(numbers));
const treeSchema = z.object({
  side: integers,
  threshold: list.transform((numbers) => new Float64Array(numbers)),
  outer: integers,
  draws: integers,
  positives: integers,
});

/** Reads what `forestToJson` wrote. The file that holds it carries the format's version. */
export const forestSchema: z.ZodType<Forest, ForestJson> = z
  .object({ seed: z.number(), rows: z.int().min(1), columns: z.int().min(0), trees: z.array(treeSchema).min(1) })
  .refine((forest) => forest.trees.every((tree) => isWhole(tree, forest.columns)), {
    error: 'A tree is damaged.',
    when: ({ issues }) => issues.length === 0,
  });

/** Every path goes forward and ends in a leaf with a probability. */
function isWhole({ side, threshold, outer, draws, positives }: Tree, columns: number): boolean {
  const isNode = (tested: number, node: number): boolean =>
    draws[node] > 0 &&
    positives[node] >= 0 &&
    positives[node] <= draws[node] &&
    Number.isFinite(threshold[node]) &&
    (tested === LEAF || (tested >= 0 && tested < 2 * columns && outer[node] > node + 1 && outer[node] < side.length));
  return side.length > 0 && side.every(isNode);
}
