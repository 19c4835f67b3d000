import { parseMoves } from '../src/formats/moves';
import { type Level, puzzleOf } from '../src/games/game';
import { type Move, type Puzzle, playOut, type State } from '../src/sim/puzzle';
import { pick, type Random } from '../src/sim/random';

const MOST_STRAYS = 10;
const MOST_TRIES = 2000;

/** Random moves that do not end the level, until `count` of them have moved an object or cost a pulse. */
function stray(puzzle: Puzzle, from: State, count: number, random: Random): Move[] {
  const moves: Move[] = [];
  let state = from;
  for (let made = 0, tries = 0; made < count && tries < MOST_TRIES; tries++) {
    const move = pick(random, puzzle.moves);
    const { state: next, batches, cost } = playOut(puzzle, [move], state);
    if (puzzle.status(next) !== 'playing') continue;
    state = next;
    moves.push(move);
    const events = batches[0] as { type: string; what?: string }[];
    const movesObject = events.some(({ type, what }) => type === 'moved' && what !== 'player' && what !== 'ghost');
    if (cost > 0 && (movesObject || events.some(({ type }) => type === 'stepped'))) made++;
  }
  return moves;
}

/** The moves to a place on a level's stored solution, and on from there to where a stuck player might ask for a hint. */
export function samplePosition(level: Level, random: Random): { on: Move[]; off: Move[] } {
  const puzzle = puzzleOf(level);
  const solution = parseMoves(puzzle, level.details.solution ?? '');
  const on = solution.slice(0, Math.floor(random() * solution.length));
  const strays = stray(puzzle, playOut(puzzle, on).state, 1 + Math.floor(random() * MOST_STRAYS), random);
  return { on, off: [...on, ...strays] };
}
