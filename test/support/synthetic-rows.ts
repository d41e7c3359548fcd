import { MatrixBuilder } from '../../src/core/learn/matrix';
import { seededRandom } from '../../src/core/random';
import type { LabelledMatrix } from '../../src/exchange/svmlight';

export interface Shape {
  rows: number;
  columns: number;
  /** The share of non-zero cells. Below 1 they are small counts; at 1 they are real numbers of either sign. */
  density: number;
  /** The share of positive rows. */
  positives: number;
}

const INFORMATIVE = 20;

/** Rows whose label follows the first columns, with noise. */
export function syntheticRows({ rows, columns, density, positives }: Shape, seed: string | number): LabelledMatrix {
  const random = seededRandom('rows', seed);
  const bell = () => 2 * (random() + random() + random() - 1.5);
  const builder = new MatrixBuilder();
  const risks = Array.from({ length: rows }, () => {
    let risk = 0;
    for (let column = 0; column < columns; column++) {
      if (random() >= density) continue;
      const value = density < 1 ? 1 + Math.floor(-0.9 * Math.log(1 - random())) : Math.round(1e4 * bell()) / 1e4;
      builder.add(column, value);
      if (column < INFORMATIVE) risk += value * (1 - column / (1.5 * INFORMATIVE));
    }
    builder.endRow();
    return risk + 4 * Math.sqrt(density) * bell();
  });
  const cut = risks.toSorted((a, b) => b - a)[Math.floor(rows * positives)];
  return { matrix: builder.build(columns), labels: Uint8Array.from(risks, (risk) => +(risk > cut)) };
}
