import { type CastlePuzzle, ROBOT_STEP, SWING_LEFT, SWING_RIGHT } from '../../../sim/castle/puzzle';
import { LEFT_TURN, RIGHT_TURN } from '../../../sim/castle/swing';
import { DIRECTIONS } from '../../../sim/grid';
import { FREE_STANCES, poseOf, STANCES, setPose } from '../../../sim/pose';
import { isOver, type Move, type State, wordsOf } from '../../../sim/puzzle';
import { RecordTable } from '../../../solver/record-table';
import type { Task } from '../../../solver/task';

/** Positions are numbered from 2. These stand for every one that is lost or was left out, and every one that is won. */
const NOWHERE = 0;
const WON = 1;
const SLICE = 2000;

/**
 * The moves between positions, from any number of starts. A search keeps one way to each position, and so answers for
 * one start. This keeps every move, and by going backwards from the wins it answers for all of them at once.
 */
export class PositionGraph {
  private count = WON + 1;
  private expanded = WON + 1;
  /** Each world has a word for every pose, which holds that position's number. */
  private readonly worlds: RecordTable;
  private readonly hopeless: boolean[] = [];
  private readonly worldOf: Int32Array;
  private readonly poses: Int32Array;
  /** Where each move leads, in a row for each position. */
  private readonly targets: Int32Array;
  private readonly state: State;
  private readonly words: Int32Array;

  constructor(
    private readonly puzzle: CastlePuzzle,
    private readonly capacity: number,
  ) {
    this.state = puzzle.start.slice();
    this.words = wordsOf(this.state);
    this.worlds = new RecordTable(this.words.length - 1, puzzle.cellCount * STANCES);
    this.worldOf = new Int32Array(capacity);
    this.poses = new Int32Array(capacity);
    this.targets = new Int32Array(capacity * puzzle.moves.length);
  }

  /** Adds a start and, while there is room, all that can be reached from it. It gives the start's number. */
  *explore(start: State): Task<number> {
    this.state.set(start);
    const position = this.numberOf(this.internWorld(), poseOf(start));
    while (this.expanded < this.count) {
      const first = this.expanded;
      while (this.expanded < this.count && this.expanded < first + SLICE) this.expand(this.expanded++);
      yield this.expanded - first;
    }
    return position;
  }

  /** The fewest moves that win from each position, or -1, and a way to have those moves. */
  solve() {
    const { targets, count } = this;
    const { moves } = this.puzzle;
    // The moves that lead to each position, as a linked list.
    const lastInto = new Int32Array(count);
    const earlier = new Int32Array(count * moves.length);
    for (let edge = 0; edge < earlier.length; edge++) {
      earlier[edge] = lastInto[targets[edge]];
      lastInto[targets[edge]] = edge;
    }
    const distances = new Int16Array(count).fill(-1);
    const queue = new Int32Array(count);
    distances[WON] = 0;
    queue[0] = WON;
    for (let head = 0, tail = 1; head < tail; head++) {
      for (let edge = lastInto[queue[head]]; edge > 0; edge = earlier[edge]) {
        const source = Math.floor(edge / moves.length);
        if (distances[source] >= 0) continue;
        distances[source] = distances[queue[head]] + 1;
        queue[tail++] = source;
      }
    }
    /** It takes the first move that will do, and so gives the very win that a breadth-first search would. */
    const winFrom = (start: number) => {
      const win: Move[] = [];
      for (let at = start; distances[at] > 0; ) {
        let edge = at * moves.length;
        while (distances[targets[edge]] !== distances[at] - 1) edge++;
        win.push(moves[edge % moves.length]);
        at = targets[edge];
      }
      return win;
    };
    return { distances, winFrom };
  }

  private internWorld(): number {
    const world = this.worlds.intern(this.words, 1);
    if (world === this.hopeless.length) this.hopeless.push(this.puzzle.isHopeless(this.state));
    return world;
  }

  private slotOf(world: number, pose: number) {
    return world * this.worlds.stride + this.words.length - 1 + pose;
  }

  private numberOf(world: number, pose: number): number {
    const slot = this.slotOf(world, pose);
    if (this.worlds.words[slot] === NOWHERE && this.count < this.capacity && !this.hopeless[world]) {
      this.worldOf[this.count] = world;
      this.poses[this.count] = pose;
      this.worlds.words[slot] = this.count++;
    }
    return this.worlds.words[slot];
  }

  /** An earlier position that differs only in his facing, from which steps have been tried. */
  private twinOf(position: number, world: number, pose: number): number {
    const stance = pose % STANCES;
    if (stance >= FREE_STANCES) return NOWHERE;
    const first = this.slotOf(world, pose - stance);
    for (let slot = first; slot < first + FREE_STANCES; slot++) {
      const twin = this.worlds.words[slot];
      if (twin !== NOWHERE && twin < position) return twin;
    }
    return NOWHERE;
  }

  /** Most positions differ only in his facing, so the rules are asked only for what a twin or a plain turn does not tell. */
  private expand(position: number) {
    const { puzzle, state, words, worlds, targets } = this;
    const { moves } = puzzle;
    const world = this.worldOf[position];
    const pose = this.poses[position];
    const stance = pose % STANCES;
    const base = world * worlds.stride - 1;
    const twin = this.twinOf(position, world, pose);
    let isLoaded = false;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index];
      const edge = position * moves.length + index;
      const isRobots = move >= ROBOT_STEP;
      if (twin !== NOWHERE && (isRobots || move < DIRECTIONS.length)) {
        const target = targets[twin * moves.length + index];
        // His own step sets his facing, and the robot's leaves it as it was.
        targets[edge] = isRobots && target > WON ? this.numberOf(this.worldOf[target], pose) : target;
        continue;
      }
      if (stance < FREE_STANCES && (move === SWING_LEFT || move === SWING_RIGHT)) {
        const turned = (stance + (move === SWING_LEFT ? LEFT_TURN : RIGHT_TURN)) % FREE_STANCES;
        targets[edge] = this.numberOf(world, pose - stance + turned);
        continue;
      }
      const stored = worlds.words;
      if (!isLoaded) for (let word = 1; word < words.length; word++) words[word] = stored[base + word];
      setPose(state, pose);
      let word = puzzle.step(state, move) ? 1 : words.length;
      while (word < words.length && words[word] === stored[base + word]) word++;
      isLoaded = word === words.length;
      if (isOver(state)) targets[edge] = puzzle.isGoal(state) ? WON : NOWHERE;
      else targets[edge] = this.numberOf(isLoaded ? world : this.internWorld(), poseOf(state));
    }
  }
}
