import { dot, type KernelSettings } from './model';

/** What the solver asks of the kernel matrix `K` of its rows. */
export interface Kernel {
  readonly diagonal: Float64Array;
  /** Sets `out[k]` to `K[row][others[k]]`. */
  among(row: number, others: Int32Array, out: Float64Array): void;
  /** Subtracts `amounts[k] * K[rows[k]]` from `target`, for every `k`. */
  subtract(rows: number[], amounts: number[], target: Float64Array): void;
}

/** A whole matrix of 5,700 rows fits; past that, rows are computed again when they have been dropped. */
const CACHE_BYTES = 128 * 2 ** 20;
/** Vectors that `subtractMultiples` holds at once. */
const LANES = 4;

export function kernelOf(rows: number[][], settings: KernelSettings, cacheBytes = CACHE_BYTES): Kernel {
  return settings.type === 'linear' ? new LinearKernel(rows) : new RbfKernel(rows, settings.gamma, cacheBytes);
}

/** Needs no cache: a change to many coefficients is one change to the weights. */
class LinearKernel implements Kernel {
  readonly diagonal: Float64Array;
  private readonly columns: Float32Array[];

  constructor(private readonly rows: number[][]) {
    this.diagonal = Float64Array.from(rows, (row) => dot(row, row));
    this.columns = columnsOf(rows);
  }

  among(row: number, others: Int32Array, out: Float64Array): void {
    for (let k = 0; k < others.length; k++) out[k] = dot(this.rows[row], this.rows[others[k]]);
  }

  subtract(rows: number[], amounts: number[], target: Float64Array): void {
    const weights = this.columns.map((column) => rows.reduce((sum, row, k) => sum + amounts[k] * column[row], 0));
    subtractMultiples(target, weights, (column) => this.columns[column]);
  }
}

class RbfKernel implements Kernel {
  readonly diagonal: Float64Array;
  private readonly columns: Float32Array[];
  private readonly squaredNorms: Float64Array;
  private readonly distances: Float64Array;
  private readonly cached: (Float32Array | undefined)[];
  /** The rows in the cache, as a ring whose oldest is at `misses % capacity`. */
  private readonly residents: number[] = [];
  private readonly capacity: number;
  private misses = 0;

  constructor(
    rows: number[][],
    private readonly gamma: number,
    cacheBytes: number,
  ) {
    this.diagonal = new Float64Array(rows.length).fill(1);
    this.columns = columnsOf(rows);
    this.squaredNorms = this.diagonal.map((_, row) => this.columns.reduce((sum, column) => sum + column[row] ** 2, 0));
    this.distances = new Float64Array(rows.length);
    this.cached = rows.map(() => undefined);
    this.capacity = Math.max(1, Math.floor(cacheBytes / (rows.length * Float32Array.BYTES_PER_ELEMENT)));
  }

  among(row: number, others: Int32Array, out: Float64Array): void {
    const values = this.row(row);
    for (let k = 0; k < others.length; k++) out[k] = values[others[k]];
  }

  subtract(rows: number[], amounts: number[], target: Float64Array): void {
    subtractMultiples(target, amounts, (k) => this.row(rows[k]));
  }

  private row(row: number): Float32Array {
    return this.cached[row] ?? this.compute(row);
  }

  /** |a − b|² = |a|² + |b|² − 2 a·b, with the product taken by columns, which skips the row's zeros. */
  private compute(row: number): Float32Array {
    const { columns, distances, squaredNorms } = this;
    distances.set(squaredNorms);
    subtractMultiples(
      distances,
      columns.map((column) => 2 * column[row]),
      (column) => columns[column],
    );
    const values = gaussians(distances, squaredNorms[row], this.gamma);

    const slot = this.misses++ % this.capacity;
    if (slot < this.residents.length) this.cached[this.residents[slot]] = undefined;
    this.residents[slot] = row;
    return (this.cached[row] = values);
  }
}

function columnsOf(rows: number[][]): Float32Array[] {
  const columns = rows[0].map(() => new Float32Array(rows.length));
  rows.forEach((values, row) => values.forEach((value, column) => (columns[column][row] = value)));
  return columns;
}

/** Subtracts `amounts[k] * vector(k)` from `target`, four vectors to a pass, since memory traffic is the cost. */
function subtractMultiples(target: Float64Array, amounts: number[], vector: (k: number) => Float32Array): void {
  const used: number[] = [];
  for (let k = 0; k < amounts.length; k++) if (amounts[k] !== 0) used.push(k);
  for (let at = 0; at < used.length; at += LANES) {
    // A lane past the end repeats the first vector, with an amount of zero.
    const lane = (k: number): Float32Array => vector(used[at + k] ?? used[at]);
    const amount = (k: number): number => (at + k < used.length ? amounts[used[at + k]] : 0);
    subtractFour(target, lane(0), lane(1), lane(2), lane(3), amount(0), amount(1), amount(2), amount(3));
  }
}

// prettier-ignore
function subtractFour(
  target: Float64Array,
  a: Float32Array, b: Float32Array, c: Float32Array, d: Float32Array,
  timesA: number, timesB: number, timesC: number, timesD: number,
): void {
  for (let i = 0; i < target.length; i++) target[i] -= timesA * a[i] + timesB * b[i] + (timesC * c[i] + timesD * d[i]);
}

const STEPS_PER_UNIT = 64;
/** exp(−32) is far below what the solver can notice. */
const DECAY = Float64Array.from({ length: 32 * STEPS_PER_UNIT }, (_, step) => Math.exp(-step / STEPS_PER_UNIT));

/** exp(−γ (distance + offset)) as a table entry times a cubic: exact to single precision, and faster than `Math.exp`. */
function gaussians(distances: Float64Array, offset: number, gamma: number): Float32Array {
  const values = new Float32Array(distances.length);
  const decay = DECAY;
  for (let i = 0; i < distances.length; i++) {
    const steps = (distances[i] + offset) * gamma * STEPS_PER_UNIT;
    if (steps >= decay.length) continue;
    const whole = steps | 0;
    const rest = (whole - steps) * (1 / STEPS_PER_UNIT);
    values[i] = decay[whole] * (1 + rest * (1 + rest * (1 / 2 + rest * (1 / 6))));
  }
  return values;
}
