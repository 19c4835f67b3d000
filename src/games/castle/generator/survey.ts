import { coilStriking } from '../../../sim/castle/arcs';
import { setPiece } from '../../../sim/castle/board';
import type { CastlePuzzle } from '../../../sim/castle/puzzle';
import { DOOR, GROUNDS } from '../../../sim/castle/room';
import { updateSignals } from '../../../sim/castle/signals';
import { PIECES, type Thing } from '../../../sim/castle/things';
import { hasKind, pointAt } from '../../../sim/grid';
import { playerCell, setPlayerCell } from '../../../sim/pose';
import { type Move, playOut } from '../../../sim/puzzle';
import { pick, type Random } from '../../../sim/random';
import type { Task } from '../../../solver/task';
import { puzzleOf } from '../../game';
import { careersIn } from '../careers';
import { rankAtSight } from '../difficulty';
import type { CastleLevel } from '../game';
import { PositionGraph } from './graph';
import { GLYPHS, type Recipe } from './recipes';
import type { Sketch } from './sketch';

const MOST_POSITIONS = 40_000;
const STARTS = 300;
/** Reading a win costs about as much as this many positions, so only the longest few are read. */
const COST_OF_READING = 200;
const WINS_READ = 24;

/** A room that is known to be winnable, with its rank at sight. */
export interface Candidate {
  readonly sketch: Sketch;
  readonly level: CastleLevel;
  readonly win: readonly Move[];
  readonly score: number;
}

/** A loose piece or the player, on one cell of a sketch. */
type Placing = readonly (readonly [cell: number, thing: Thing])[];

function canStartOn(things: readonly Thing[], { kind }: Thing): boolean {
  if (kind === 'player') return things.length === 0;
  if (hasKind(things, ...PIECES) || things.some((thing) => (GROUNDS[thing.kind] ?? 0) >= DOOR)) return false;
  return kind !== 'heavy' || !hasKind(things, 'water');
}

/** Gives a way to draw places for these things, which fails if two of them meet. */
function placer({ level, inside }: Sketch, things: readonly Thing[], random: Random) {
  const choices = things.map((thing) => {
    const footprint = thing.kind === 'tower' ? [0, 1, level.width, level.width + 1] : [0];
    return inside
      .map((corner): Placing => footprint.map((offset) => [corner + offset, thing]))
      .filter((parts) => parts.every(([cell]) => inside.includes(cell) && canStartOn(level.cells[cell], thing)));
  });
  return () => {
    const placing = choices.flatMap((places) => pick(random, places) ?? []);
    const isWhole = choices.every(({ length }) => length > 0);
    return isWhole && new Set(placing.map(([cell]) => cell)).size === placing.length ? placing : undefined;
  };
}

function furnish(level: CastleLevel, placing: Placing): CastleLevel {
  const cells = [...level.cells];
  for (const [cell, thing] of placing) cells[cell] = [...cells[cell], thing];
  return { ...level, cells };
}

/** One puzzle serves for every placing, as only its first position differs. This gives that, unless he is in an arc. */
function starter(level: CastleLevel, { room }: CastlePuzzle, first: Placing) {
  const cellOf = (index: number) => room.cellAt(pointAt(level, index));
  const bare = room.drawn.slice();
  const ids = first.map(([index]) => bare[cellOf(index)]);
  for (const [index] of first) setPiece(bare, cellOf(index), 0);
  return (placing: Placing) => {
    const state = bare.slice();
    for (const [order, [index, { kind }]] of placing.entries()) {
      if (kind === 'player') setPlayerCell(state, cellOf(index));
      else setPiece(state, cellOf(index), ids[order]);
    }
    updateSignals(room, state, undefined);
    return coilStriking(room, state, playerCell(state)) < 0 ? state : undefined;
  };
}

/** Solves a sketch for hundreds of placings at once, and gives those whose wins use every piece and every lesson. */
export function* surveyStarts(sketch: Sketch, recipe: Recipe, longest: number, random: Random): Task<Candidate[]> {
  const things = [...`${recipe.loose}@`].map((glyph) => GLYPHS[glyph]);
  const placings = Array.from({ length: STARTS }, placer(sketch, things, random)).filter((each) => each !== undefined);
  yield STARTS * 4;
  if (placings.length === 0) return [];
  const puzzle = puzzleOf(furnish(sketch.level, placings[0])) as CastlePuzzle;
  const startOf = starter(sketch.level, puzzle, placings[0]);
  const graph = new PositionGraph(puzzle, MOST_POSITIONS);
  const starts = [];
  for (const placing of placings) {
    const state = startOf(placing);
    if (state) starts.push({ placing, state, position: yield* graph.explore(state) });
  }

  const { distances, winFrom } = graph.solve();
  const deepest = starts
    .filter(({ position }) => distances[position] > 0 && distances[position] <= longest)
    .sort((one, other) => distances[other.position] - distances[one.position])
    .slice(0, WINS_READ);
  yield deepest.length * COST_OF_READING;
  return deepest.flatMap(({ placing, state, position }) => {
    const win = winFrom(position);
    const { batches } = playOut(puzzle, win, state);
    if (!recipe.teaches.every((lesson) => batches.some(sketch.level.game.mechanics[lesson]))) return [];
    const careers = careersIn(puzzle.room, state, batches);
    if (careers.some(({ path, roles }) => path.length === 1 && roles.size === 0)) return [];
    return [{ sketch, level: furnish(sketch.level, placing), win, score: rankAtSight(puzzle.room, careers).score }];
  });
}
