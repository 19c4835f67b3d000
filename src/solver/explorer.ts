import { DIRECTIONS } from '../sim/grid';
import { doubled } from '../sim/growing';
import { FREE_STANCES, playerCell, poseOf, setPose, stanceOf } from '../sim/pose';
import { isOver, type Move, type Puzzle, type PuzzleEvent, type State, wordsOf } from '../sim/puzzle';
import type { Budget } from './outcome';
import { RecordTable } from './record-table';

export interface Aim {
  /** Whether a finished position counts. */
  isGoal(state: State): boolean;
  /** Whether a world can be given up on sight. */
  isHopeless(state: State): boolean;
  /** Whether a move with these events may not be made. It must not mind a turn, as a step is tried from one facing only. */
  readonly forbids?: (batch: readonly PuzzleEvent[]) => boolean;
}

// A position is three words: its world, its parent, and its pose packed with the move that reached it.
const NODE_WORDS = 3;
// Each move has a letter, so a byte holds any of them.
const MOVE_BITS = 8;
/** Set when he already stood here facing another way, so his steps from here have been tried. */
const STEPS_TRIED = 1 << MOVE_BITS;
const POSE_SHIFT = MOVE_BITS + 1;
const EVERY_FREE_STANCE = (1 << FREE_STANCES) - 1;

/**
 * The positions reached so far, numbered in the order they were found, and the one step that finds more.
 * Each world is stored once with a bit for every pose, so walking about in it costs no hashing and no copy.
 * That needs no theory of where walking is harmless: a step onto a plate or past a ghost changes the world.
 */
export class Explorer {
  count = 0;
  expanded = 0;
  /** The first goal found. */
  goal = -1;
  /** Hears of each new position that is still in play, while `state` holds it. */
  onFound: ((node: number, world: number) => void) | undefined;
  /** Hears of each move that finishes the puzzle, goal or not, while `state` holds its result. */
  onEnded: ((parent: number, move: Move) => void) | undefined;
  readonly state: State;

  private readonly words: Int32Array;
  private readonly worldWords: number;
  private readonly worlds: RecordTable;
  private nodes = new Int32Array(1024 * NODE_WORDS);
  /** The world that `state` holds, or -1. */
  private loaded = -1;
  private readonly batch: PuzzleEvent[] = [];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly aim: Aim,
  ) {
    this.state = puzzle.start.slice();
    this.words = wordsOf(this.state);
    this.worldWords = this.words.length - 1;
    this.worlds = new RecordTable(this.worldWords, Math.ceil(puzzle.cellCount / 4));
  }

  begin(from: State) {
    this.state.set(from);
    this.add(this.worlds.intern(this.words, 1), -1, 0);
  }

  isOverBudget({ positions, bytes }: Budget, expansionsAhead: number): boolean {
    const more = expansionsAhead * this.puzzle.moves.length;
    const nodesGrow = (this.count + more) * NODE_WORDS > this.nodes.length;
    return (
      this.expanded >= positions || this.worlds.bytesAfter(more) + this.nodes.byteLength * (nodesGrow ? 2 : 1) > bytes
    );
  }

  worldAt(node: number): number {
    return this.nodes[node * NODE_WORDS];
  }

  /** Expands positions in order until `end`, the last one found or a goal, and returns how many. */
  expandRange(first: number, end: number, moves: readonly Move[]): number {
    let node = first;
    while (node < end && node < this.count && this.goal < 0) this.expand(node++, moves);
    return node - first;
  }

  /** Tries `moves` from a position. */
  expand(node: number, moves: readonly Move[]) {
    const { puzzle, state, words, worlds, worldWords } = this;
    const world = this.nodes[node * NODE_WORDS];
    const packed = this.nodes[node * NODE_WORDS + 2];
    const pose = packed >> POSE_SHIFT;
    const base = world * worlds.stride - 1;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index];
      if (packed & STEPS_TRIED && move < DIRECTIONS.length) continue;
      this.load(world, pose);
      if (!puzzle.step(state, move)) continue;

      const stored = worlds.words;
      let word = 1;
      while (word <= worldWords && words[word] === stored[base + word]) word++;
      let reached = world;
      if (word <= worldWords) {
        const known = worlds.count;
        reached = worlds.intern(words, 1);
        this.loaded = reached;
        if (reached === known && !isOver(state) && this.aim.isHopeless(state)) {
          worlds.bytes.fill(0xff, this.posesAt(reached), this.posesAt(reached) + puzzle.cellCount);
        }
      }
      if (worlds.bytes[this.posesAt(reached) + playerCell(state)] & (1 << stanceOf(state))) continue;
      // Events cost more than the step itself, so only a move that finds something new is replayed for them.
      if (this.aim.forbids && this.isForbidden(world, pose, move, reached)) continue;
      this.add(reached, node, move);
    }
  }

  movesTo(node: number): Move[] {
    const moves: Move[] = [];
    for (let at = node * NODE_WORDS; this.nodes[at + 1] >= 0; at = this.nodes[at + 1] * NODE_WORDS) {
      moves.push(this.nodes[at + 2] & (STEPS_TRIED - 1));
    }
    return moves.reverse();
  }

  private posesAt(world: number) {
    return (world * this.worlds.stride + this.worldWords) * 4;
  }

  private load(world: number, pose: number) {
    setPose(this.state, pose);
    if (this.loaded === world) return;
    const { words, worldWords } = this;
    const stored = this.worlds.words;
    const base = world * this.worlds.stride - 1;
    for (let word = 1; word <= worldWords; word++) words[word] = stored[base + word];
    this.loaded = world;
  }

  private isForbidden(world: number, pose: number, move: Move, reached: number) {
    this.load(world, pose);
    this.batch.length = 0;
    this.puzzle.step(this.state, move, this.batch);
    this.loaded = reached;
    return this.aim.forbids?.(this.batch);
  }

  private add(world: number, parent: number, move: Move) {
    const { state, worlds } = this;
    const ended = isOver(state);
    if (ended) this.onEnded?.(parent, move);
    if (ended && (this.goal >= 0 || !this.aim.isGoal(state))) return;
    const poses = this.posesAt(world) + playerCell(state);
    const stepsTried = stanceOf(state) < FREE_STANCES && worlds.bytes[poses] & EVERY_FREE_STANCE ? STEPS_TRIED : 0;
    worlds.bytes[poses] |= 1 << stanceOf(state);

    const node = this.count++;
    if (this.count * NODE_WORDS > this.nodes.length) this.nodes = doubled(this.nodes);
    this.nodes[node * NODE_WORDS] = world;
    this.nodes[node * NODE_WORDS + 1] = parent;
    this.nodes[node * NODE_WORDS + 2] = (poseOf(state) << POSE_SHIFT) | stepsTried | move;
    if (ended) this.goal = node;
    else this.onFound?.(node, world);
  }
}
