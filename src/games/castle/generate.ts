import { makeMoves } from '../../formats/moves';
import type { Move } from '../../sim/puzzle';
import { type Random, seededRandom } from '../../sim/random';
import { BROWSER_BYTES, type Budget } from '../../solver/outcome';
import { searchFewest } from '../../solver/search';
import type { Task } from '../../solver/task';
import { type Level, puzzleOf } from '../game';
import { idleParts, mechanicsUsed, provedAmong, without } from '../lessons';
import { DIFFICULTIES, type Difficulty } from './difficulty';
import type { CastleLevel } from './game';
import { alter, levelOf, nameRoom, type Sketch, sketchRoom } from './sketch';

/** What only the strongman can do, each with the nudge for a room that needs it. */
const OWN_MECHANICS = {
  knock: 'Something here cannot be pushed where it must go. Swing at it.',
  swing: 'Something here has to be swung round you.',
  pull: 'Something here has to be pulled.',
  carry: 'Something here has to be carried.',
};

/** A sketch that needs more than this to solve is too open to be a good puzzle. */
const BUDGET: Budget = { positions: 40_000, bytes: BROWSER_BYTES };
const PROOF_BUDGET: Budget = { positions: 120_000, bytes: BROWSER_BYTES };
/** Edits in a row that bring nothing before a sketch is dropped. */
const PATIENCE = 40;
/** Each time this many positions have been spent, a room one move shorter will do. */
const POSITIONS_PER_CONCESSION = 90_000;
const COST_OF_A_TRY = 1000;

interface Candidate {
  readonly sketch: Sketch;
  readonly level: Level;
  readonly moves: Move[];
  readonly merit: number;
}

function* assess(sketch: Sketch): Task<Candidate | undefined> {
  const level = levelOf(sketch);
  const outcome = yield* searchFewest(puzzleOf(level), { budget: BUDGET });
  yield COST_OF_A_TRY;
  if (outcome.result !== 'solved') return undefined;
  const { moves } = outcome;
  // Changes of move count for more than length, so that a long walk is no merit.
  const twists = moves.filter((move, index) => move !== moves[index - 1]).length;
  const used = mechanicsUsed(level, moves);
  return {
    sketch,
    level,
    moves,
    merit: twists + 3 * Object.keys(OWN_MECHANICS).filter((name) => used.includes(name)).length,
  };
}

/** Strips what plays no part, and returns the room if it is then proved to need one of his own mechanics. */
function* polish(
  { level: sketched, moves: found }: Candidate,
  wanted: readonly string[],
  random: Random,
): Task<CastleLevel | undefined> {
  const [lesson] = yield* provedAmong(
    sketched,
    mechanicsUsed(sketched, found)
      .filter((name) => wanted.includes(name))
      .slice(-1),
    PROOF_BUDGET,
  );
  if (!lesson) return undefined;
  let level = sketched;
  for (;;) {
    const [idle] = yield* idleParts(level, found.length, [lesson], PROOF_BUDGET, 1);
    if (!idle) break;
    level = without(level, idle);
  }
  const puzzle = puzzleOf(level);
  const outcome = yield* searchFewest(puzzle, { budget: PROOF_BUDGET });
  if (outcome.result !== 'solved' || level.game.review(level).problems.length > 0) return undefined;
  const nudge = OWN_MECHANICS[lesson as keyof typeof OWN_MECHANICS];
  const solution = makeMoves(puzzle, outcome.moves);
  const floor = 1 + Math.floor(random() * 8);
  return {
    ...(level as CastleLevel),
    details: { title: nameRoom(random), floor, nudge, teaches: [lesson], solution, par: solution.length, fewest: true },
  };
}

/** Sketches rooms and improves each one tile at a time, until one is deep enough. */
function* climb(random: Random, difficulty: Difficulty, spent: () => number): Task<CastleLevel> {
  const { leastMoves, lessons, ...shape } = DIFFICULTIES[difficulty];
  for (;;) {
    let best = yield* assess(sketchRoom(random, shape));
    for (let stale = 0; best && stale < PATIENCE; stale++) {
      const concessions = Math.min(leastMoves / 2, Math.floor(spent() / POSITIONS_PER_CONCESSION));
      if (stale === 0 && best.moves.length >= leastMoves - concessions) {
        const room = yield* polish(best, lessons, random);
        if (room) return room;
      }
      const rival: Candidate | undefined = yield* assess(alter(random, best.sketch));
      if (!rival || rival.merit < best.merit) continue;
      if (rival.merit > best.merit) stale = -1;
      best = rival;
    }
  }
}

/** The same seed gives the same room on every machine, because effort is counted in positions. */
export function* generateRoom(seed: string, difficulty: Difficulty): Task<CastleLevel> {
  let spent = 0;
  const task = climb(seededRandom(`${difficulty}/${seed}`), difficulty, () => spent);
  for (;;) {
    const pause = task.next();
    if (pause.done) return pause.value;
    spent += pause.value;
    yield pause.value;
  }
}
