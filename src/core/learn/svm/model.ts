import * as z from 'zod';

const kernelSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('linear') }),
  z.object({ type: z.literal('rbf'), gamma: z.number().positive() }),
]);

export const svmSettingsSchema = z.object({
  kernel: kernelSchema,
  /** LibSVM's C. */
  cost: z.number().positive(),
  /** Weighs each class inversely to its size, so that both count the same. */
  balanced: z.boolean(),
});

/** A linear model holds its weights as its only vector, and so keeps no training row. */
export const svmSchema = z
  .object({
    kernel: kernelSchema,
    vectors: z.array(z.array(z.number())),
    coefficients: z.array(z.number()),
    bias: z.number(),
  })
  .refine((svm) => svm.vectors.length === svm.coefficients.length);

export type KernelSettings = z.infer<typeof kernelSchema>;
export type SvmSettings = z.infer<typeof svmSettingsSchema>;
export type Svm = z.infer<typeof svmSchema>;

/** The model of a solved dual problem, in which row `i` has the signed weight `coefficients[i]`. */
export function svmOf(kernel: KernelSettings, rows: number[][], coefficients: ArrayLike<number>, bias: number): Svm {
  const support = [...rows.keys()].filter((row) => coefficients[row] !== 0);
  if (kernel.type === 'rbf') {
    return {
      kernel,
      vectors: support.map((row) => rows[row]),
      coefficients: support.map((row) => coefficients[row]),
      bias,
    };
  }
  const weights = rows[0].map((_, column) =>
    support.reduce((sum, row) => sum + coefficients[row] * rows[row][column], 0),
  );
  return { kernel, vectors: [weights], coefficients: [1], bias };
}

/** Positive on the cases' side of the boundary. */
export function decisionValue({ kernel, vectors, coefficients, bias }: Svm, row: number[]): number {
  let sum = bias;
  for (let i = 0; i < vectors.length; i++) {
    const similarity =
      kernel.type === 'rbf' ? Math.exp(-kernel.gamma * squaredDistance(vectors[i], row)) : dot(vectors[i], row);
    sum += coefficients[i] * similarity;
  }
  return sum;
}

function dot(a: number[], b: number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function squaredDistance(a: number[], b: number[]): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sum;
}
