import * as z from 'zod';

export const scalingSchema = z
  .object({ centres: z.array(z.number()), factors: z.array(z.number()) })
  .refine(({ centres, factors }) => centres.length === factors.length);

export type Scaling = z.infer<typeof scalingSchema>;

/**
 * Gives each column unit variance, and drops a constant one. An SVM does not depend on where a column is centred,
 * so one that is mostly zeros is left uncentred and stays quick to multiply.
 */
export function fitScaling(rows: number[][]): Scaling {
  const columns = rows[0].map((first, column) => {
    let [sum, squares, zeros] = [0, 0, 0];
    for (const row of rows) {
      // Measured from the first value, a constant column has a variance of exactly zero.
      const offset = row[column] - first;
      sum += offset;
      squares += offset * offset;
      if (row[column] === 0) zeros++;
    }
    const variance = squares / rows.length - (sum / rows.length) ** 2;
    return {
      centre: variance <= 0 || zeros > rows.length / 2 ? 0 : first + sum / rows.length,
      factor: variance > 0 ? 1 / Math.sqrt(variance) : 0,
    };
  });
  return { centres: columns.map(({ centre }) => centre), factors: columns.map(({ factor }) => factor) };
}

export function scaled({ centres, factors }: Scaling, row: number[]): number[] {
  return factors.map((factor, column) => (row[column] - centres[column]) * factor);
}
