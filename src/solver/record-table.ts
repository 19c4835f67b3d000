import { doubled } from '../sim/growing';

/** A table starts with room for the most of these, or for the fewest if its records are so large that it would be wasteful. */
const FIRST_RECORDS = { most: 256, fewest: 16 };
const LARGE_STRIDE = 1024;

/**
 * Numbers distinct keys of a fixed number of words, in the order they are first seen.
 * Each record is a key and then spare words for the caller, side by side so that one cache miss fetches both.
 */
export class RecordTable {
  count = 0;
  readonly stride: number;
  words: Int32Array;
  bytes: Uint8Array;
  /** Open addressing, in pairs: a key's hash, and its number plus one. */
  private slots: Int32Array;

  constructor(
    private readonly keyWords: number,
    spareWords: number,
  ) {
    this.stride = keyWords + spareWords;
    const capacity = this.stride < LARGE_STRIDE ? FIRST_RECORDS.most : FIRST_RECORDS.fewest;
    this.slots = new Int32Array(capacity * 4);
    this.words = new Int32Array(capacity * this.stride);
    this.bytes = new Uint8Array(this.words.buffer);
  }

  /** What the table would take if it had to grow for `more` records. */
  bytesAfter(more: number) {
    const grows = (this.count + more) * this.stride > this.words.length;
    return (this.words.byteLength + this.slots.byteLength) * (grows ? 2 : 1);
  }

  /** The number of the key at `from` in `source`. It is `count - 1` and `count` has grown if the key is new. */
  intern(source: Int32Array, from: number): number {
    const { keyWords, stride, slots, words } = this;
    let hash = 0;
    for (let word = 0; word < keyWords; word++) {
      hash = Math.imul(hash ^ source[from + word], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const record = slots[slot + 1] - 1;
      const base = record * stride;
      let word = 0;
      while (word < keyWords && words[base + word] === source[from + word]) word++;
      if (word === keyWords) return record;
    }
    const record = this.count++;
    slots[slot] = hash;
    slots[slot + 1] = record + 1;
    for (let word = 0; word < keyWords; word++) words[record * stride + word] = source[from + word];
    if (this.count * stride === words.length) this.grow();
    return record;
  }

  private grow() {
    this.words = doubled(this.words);
    this.bytes = new Uint8Array(this.words.buffer);
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from] & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
    this.slots = slots;
  }
}
