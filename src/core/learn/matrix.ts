/** A matrix stored by rows, without its zeros. Row `r` has the cells from `rowStart[r]` up to `rowStart[r + 1]`. */
export interface Matrix {
  rows: number;
  columns: number;
  rowStart: Int32Array;
  /** Each cell's column, ascending within a row. */
  column: Int32Array;
  value: Float64Array;
}

/** Collects a matrix cell by cell. */
export class MatrixBuilder {
  private readonly rowStart: number[] = [0];
  private column = new Int32Array(256);
  private value = new Float64Array(256);
  private cells = 0;

  /** Columns come in ascending order within a row. */
  add(column: number, value: number): void {
    if (value === 0) return;
    if (this.cells === this.column.length) this.grow();
    this.column[this.cells] = column;
    this.value[this.cells++] = value;
  }

  endRow(): void {
    this.rowStart.push(this.cells);
  }

  build(columns: number): Matrix {
    return {
      rows: this.rowStart.length - 1,
      columns,
      rowStart: Int32Array.from(this.rowStart),
      column: this.column.slice(0, this.cells),
      value: this.value.slice(0, this.cells),
    };
  }

  private grow(): void {
    const { column, value } = this;
    (this.column = new Int32Array(2 * this.cells)).set(column);
    (this.value = new Float64Array(2 * this.cells)).set(value);
  }
}

export function matrixOf(rows: readonly ArrayLike<number>[]): Matrix {
  const builder = new MatrixBuilder();
  for (const row of rows) {
    for (let column = 0; column < row.length; column++) builder.add(column, row[column]);
    builder.endRow();
  }
  return builder.build(rows[0]?.length ?? 0);
}

/** Rows of `columns` numbers each. Cells further right are dropped. */
export function denseRows(matrix: Matrix, columns: number = matrix.columns): number[][] {
  return Array.from({ length: matrix.rows }, (_, row) => {
    const dense = new Array<number>(columns).fill(0);
    for (let cell = matrix.rowStart[row]; cell < matrix.rowStart[row + 1]; cell++) {
      if (matrix.column[cell] < columns) dense[matrix.column[cell]] = matrix.value[cell];
    }
    return dense;
  });
}

/** The given rows, in the given order, and the given columns, which ascend. */
export function subMatrix(matrix: Matrix, rows: readonly number[], columns: readonly number[]): Matrix {
  const placeOf = new Int32Array(matrix.columns).fill(-1);
  columns.forEach((column, place) => (placeOf[column] = place));
  const builder = new MatrixBuilder();
  for (const row of rows) {
    for (let cell = matrix.rowStart[row]; cell < matrix.rowStart[row + 1]; cell++) {
      const place = placeOf[matrix.column[cell]];
      if (place >= 0) builder.add(place, matrix.value[cell]);
    }
    builder.endRow();
  }
  return builder.build(columns.length);
}
