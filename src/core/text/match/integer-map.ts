const EMPTY = -1;
/** Each entry is its two keys and its value. */
const WIDTH = 3;

/** A map from a pair of integers to a whole number, open-addressed in one typed array. */
export class IntegerMap {
  private entries = new Int32Array(WIDTH << 10).fill(EMPTY);
  private shift = 32 - 10;
  private size = 0;

  /** The value, or -1. */
  get(first: number, second: number): number {
    return this.entries[this.place(first, second) + 2];
  }

  /** For a pair that is not yet in the map. */
  set(first: number, second: number, value: number): void {
    if (++this.size * WIDTH * 4 > this.entries.length) this.grow();
    this.put(first, second, value);
  }

  private put(first: number, second: number, value: number): void {
    const at = this.place(first, second);
    this.entries[at] = first;
    this.entries[at + 1] = second;
    this.entries[at + 2] = value;
  }

  private place(first: number, second: number): number {
    const { entries } = this;
    // Fibonacci hashing, since the keys are small and close together.
    let at = (Math.imul((Math.imul(first, 0x85ebca6b) + second) | 0, 0x9e3779b1) >>> this.shift) * WIDTH;
    while (entries[at + 2] !== EMPTY && (entries[at] !== first || entries[at + 1] !== second)) {
      at = at + WIDTH === entries.length ? 0 : at + WIDTH;
    }
    return at;
  }

  private grow(): void {
    const old = this.entries;
    this.entries = new Int32Array(old.length * 2).fill(EMPTY);
    this.shift--;
    for (let at = 0; at < old.length; at += WIDTH)
      if (old[at + 2] !== EMPTY) this.put(old[at], old[at + 1], old[at + 2]);
  }
}
