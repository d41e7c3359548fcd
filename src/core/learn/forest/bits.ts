// An integer as a set of up to 32 things. JavaScript takes a shift's count modulo 32, so `1 << n` is the bit of `n`
// within its word.

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits ^ withoutLowestBit(bits));
}

export function withoutLowestBit(bits: number): number {
  return bits & (bits - 1);
}

export function bitCount(bits: number): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
