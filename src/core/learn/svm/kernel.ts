import type { KernelSettings } from './model';
import { LANES, Vectors } from './vectors';

/** What the solver asks of the kernel matrix `K` of its rows. */
export interface Kernel {
  readonly diagonal: Float64Array;
  /** Sets `out[from + k]` to `K[row][others[k]]`. */
  among(row: number, others: Int32Array, out: Float64Array, from: number): void;
  /** Subtracts `amounts[k] * K[rows[k]]` from `target`, for every `k`. */
  subtract(rows: Int32Array, amounts: Float64Array, target: Float64Array): void;
}

/** A whole matrix of 8,000 rows fits; past that, a row that was dropped is computed again. */
const CACHE_BYTES = 256 * 2 ** 20;

export function kernelOf(rows: number[][], settings: KernelSettings, cacheBytes = CACHE_BYTES): Kernel {
  const columns = Vectors.columnsOf(rows);
  return settings.type === 'linear' ? new LinearKernel(columns) : new RbfKernel(columns, settings.gamma, cacheBytes);
}

/** Needs no cache: a change to many coefficients is one change to the weights. */
class LinearKernel implements Kernel {
  readonly diagonal: Float64Array;
  private readonly weights: Float64Array;

  constructor(private readonly columns: Vectors) {
    this.diagonal = squaredNorms(columns);
    this.weights = new Float64Array(columns.count);
  }

  among(row: number, others: Int32Array, out: Float64Array, from: number): void {
    const { cells, length } = this.columns;
    out.fill(0, from, from + others.length);
    for (let start = 0; start < cells.length; start += length) {
      const value = cells[start + row];
      if (value !== 0) for (let k = 0; k < others.length; k++) out[from + k] += value * cells[start + others[k]];
    }
  }

  subtract(rows: Int32Array, amounts: Float64Array, target: Float64Array): void {
    const { columns, weights } = this;
    for (let column = 0; column < weights.length; column++) {
      let weight = 0;
      for (let k = 0; k < rows.length; k++) weight += amounts[k] * columns.at(column, rows[k]);
      weights[column] = weight;
    }
    columns.subtractFrom(target, weights, itself);
  }
}

class RbfKernel implements Kernel {
  readonly diagonal: Float64Array;
  private readonly squaredNorms: Float64Array;
  private readonly distances: Float64Array;
  private readonly doubled: Float64Array;

  private readonly cache: Vectors;
  /** Each row's place in the cache, or -1. */
  private readonly slotOf: Int32Array;
  private readonly rowIn: Int32Array;
  private readonly lastUse: Float64Array;
  private uses = LANES;
  private nextSlot = 0;

  constructor(
    private readonly columns: Vectors,
    private readonly gamma: number,
    cacheBytes: number,
  ) {
    const size = columns.length;
    this.diagonal = new Float64Array(size).fill(1);
    this.squaredNorms = squaredNorms(columns);
    this.distances = new Float64Array(size);
    this.doubled = new Float64Array(columns.count);

    const slots = Math.max(LANES + 1, Math.min(size, Math.floor(cacheBytes / size / Float32Array.BYTES_PER_ELEMENT)));
    this.cache = new Vectors(slots, size);
    this.slotOf = new Int32Array(size).fill(-1);
    this.rowIn = new Int32Array(slots).fill(-1);
    this.lastUse = new Float64Array(slots);
  }

  among(row: number, others: Int32Array, out: Float64Array, from: number): void {
    const { cells, length } = this.cache;
    const start = this.slot(row) * length;
    for (let k = 0; k < others.length; k++) out[from + k] = cells[start + others[k]];
  }

  subtract(rows: Int32Array, amounts: Float64Array, target: Float64Array): void {
    this.cache.subtractFrom(target, amounts, (k) => this.slot(rows[k]));
  }

  private slot(row: number): number {
    if (this.slotOf[row] < 0) this.compute(row, this.freeSlot());
    this.lastUse[this.slotOf[row]] = ++this.uses;
    return this.slotOf[row];
  }

  /** The slot filled longest ago, passing over those that `subtractFrom` may be holding in its lanes. */
  private freeSlot(): number {
    let slot: number;
    do slot = this.nextSlot++ % this.cache.count;
    while (this.uses - this.lastUse[slot] < LANES);
    if (this.rowIn[slot] >= 0) this.slotOf[this.rowIn[slot]] = -1;
    return slot;
  }

  /** |a − b|² = |a|² + |b|² − 2 a·b, with the product taken by columns, which skips the row's zeros. */
  private compute(row: number, slot: number): void {
    const { columns, distances, doubled, cache } = this;
    for (let column = 0; column < doubled.length; column++) doubled[column] = 2 * columns.at(column, row);
    distances.set(this.squaredNorms);
    columns.subtractFrom(distances, doubled, itself);
    const out = cache.cells.subarray(slot * cache.length, (slot + 1) * cache.length);
    writeGaussians(distances, this.squaredNorms[row], this.gamma, out);
    this.slotOf[row] = slot;
    this.rowIn[slot] = row;
  }
}

function itself(index: number): number {
  return index;
}

function squaredNorms({ cells, length }: Vectors): Float64Array {
  const norms = new Float64Array(length);
  for (let start = 0; start < cells.length; start += length) {
    for (let row = 0; row < length; row++) norms[row] += cells[start + row] * cells[start + row];
  }
  return norms;
}

const STEPS_PER_UNIT = 64;
/** exp(−32) is far below what the solver can notice. */
const DECAY = Float64Array.from({ length: 32 * STEPS_PER_UNIT }, (_, step) => Math.exp(-step / STEPS_PER_UNIT));

/** exp(−γ (distance + offset)) as a table entry times a cubic: exact to single precision, at a quarter of the cost. */
function writeGaussians(distances: Float64Array, offset: number, gamma: number, out: Float32Array): void {
  const decay = DECAY;
  for (let i = 0; i < distances.length; i++) {
    // Rounding can leave the distance between equal rows just below zero.
    const steps = Math.abs(distances[i] + offset) * gamma * STEPS_PER_UNIT;
    const whole = steps | 0;
    const rest = (whole - steps) * (1 / STEPS_PER_UNIT);
    out[i] = steps < decay.length ? decay[whole] * (1 + rest * (1 + rest * (1 / 2 + rest * (1 / 6)))) : 0;
  }
}
