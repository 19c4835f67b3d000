/** Scrambles 32 bits so that every input bit reaches every output bit. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return (bits ^ (bits >>> 16)) >>> 0;
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = scramble(hash + text.charCodeAt(index));
  return hash;
}

/** Gives a number in [0, 1). */
export type Random = () => number;

/** The same seed gives the same draws on every machine. Saved rooms depend on them, so they must not change. */
export function seededRandom(seed: string | number): Random {
  let counter = hashText(String(seed));
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

export const pick = <Item>(random: Random, items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
