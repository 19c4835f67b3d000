import { doubled } from '../sim/growing';
import { type State, wordsOf } from '../sim/puzzle';

// A turn is four words: where its changes end, where its log ends, then the cost and moves since the last restart.
const TURN_WORDS = 4;
const [CHANGES_END, LOG_END, COST, MOVES] = [0, 1, 2, 3];

const decoder = new TextDecoder();

/**
 * Unlimited undo and redo. Each turn keeps only the words of the state that it changed, as exclusive-or differences,
 * so the same record runs both ways and no rule is ever run again.
 */
export class History {
  /** How many turns are in effect, and how many there are, counting those undone. */
  done = 0;
  length = 0;

  private readonly words: Int32Array;
  /** The state as the last turn left it. */
  private readonly settled: Int32Array;
  /** Turn 0 is the start. */
  private turns = new Int32Array(64 * TURN_WORDS);
  /** Pairs: the index of a word, and how it changed. */
  private changes = new Int32Array(256);
  private letters = new Uint8Array(64);

  constructor(state: State) {
    this.words = wordsOf(state);
    this.settled = this.words.slice();
  }

  private read(turn: number, field: number) {
    return this.turns[turn * TURN_WORDS + field];
  }

  get cost() {
    return this.read(this.done, COST);
  }

  get moves() {
    return this.read(this.done, MOVES);
  }

  get bytes() {
    return (this.length * TURN_WORDS + this.read(this.length, CHANGES_END)) * 4 + this.read(this.length, LOG_END);
  }

  /** The entries of the first `turns` turns, joined, but for the first `skipped`. */
  log(turns = this.length, skipped = 0): string {
    return decoder.decode(this.letters.subarray(this.read(skipped, LOG_END), this.read(turns, LOG_END)));
  }

  /** Records whatever has happened to the state as one turn, in place of any that were undone. */
  commit(entry: string, cost: number, moves: number) {
    const { words, settled } = this;
    let end = this.read(this.done, CHANGES_END);
    for (let index = 0; index < words.length; index++) {
      if (words[index] === settled[index]) continue;
      if (end === this.changes.length) this.changes = doubled(this.changes);
      this.changes[end++] = index;
      this.changes[end++] = words[index] ^ settled[index];
      settled[index] = words[index];
    }
    let logEnd = this.read(this.done, LOG_END);
    while (logEnd + entry.length > this.letters.length) this.letters = doubled(this.letters);
    for (let index = 0; index < entry.length; index++) this.letters[logEnd++] = entry.charCodeAt(index);

    this.length = ++this.done;
    const turn = this.done * TURN_WORDS;
    if (turn === this.turns.length) this.turns = doubled(this.turns);
    this.turns[turn + CHANGES_END] = end;
    this.turns[turn + LOG_END] = logEnd;
    this.turns[turn + COST] = cost;
    this.turns[turn + MOVES] = moves;
  }

  undo(): boolean {
    if (this.done === 0) return false;
    this.flip(this.done--);
    return true;
  }

  redo(): boolean {
    if (this.done === this.length) return false;
    this.flip(++this.done);
    return true;
  }

  private flip(turn: number) {
    const { changes, words, settled } = this;
    for (let pair = this.read(turn - 1, CHANGES_END); pair < this.read(turn, CHANGES_END); pair += 2) {
      words[changes[pair]] ^= changes[pair + 1];
      settled[changes[pair]] = words[changes[pair]];
    }
  }
}
