import { setTimeout } from 'node:timers/promises';

/** A keyboard's first repeat comes within this by default, and its later ones always do. */
const REPEAT_MS = 700;
/** The longest that a keyboard can be set to wait before its first repeat. */
const SLOWEST_FIRST_REPEAT_MS = 2200;
/** Enough for the repeat after that first one to arrive. */
const CONFIRM_MS = 110;

/**
 * Tells a fresh press of a key from the repeats of one that is held down, or the second half of a double click.
 * The editor reports no key-up and no repeat flag, so this goes by timing alone.
 */
export class KeyGuard {
  private last: { key: string; at: number } | undefined;

  constructor(
    private readonly now: () => number = () => performance.now(),
    private readonly wait: (ms: number) => Promise<unknown> = setTimeout,
  ) {}

  async isFresh(key: string): Promise<boolean> {
    const press = { key, at: this.now() };
    const gap = this.last?.key === key ? press.at - this.last.at : Infinity;
    this.last = press;
    if (gap < REPEAT_MS) return false;
    if (gap < SLOWEST_FIRST_REPEAT_MS) await this.wait(CONFIRM_MS);
    return this.last === press;
  }
}
