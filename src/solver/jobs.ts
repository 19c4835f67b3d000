import { puzzleOf } from '../formats/game';
import { openLevel } from '../formats/level';
import { makeMoves, parseMoves, pickMoves } from '../formats/moves';
import { levelData } from '../formats/write-level';
import { playOut } from '../sim/puzzle';
import type { Difficulty } from './difficulty';
import { generateRoom } from './generate';
import { FOCUS, findWay, lastWinnable } from './hints';
import type { Line } from './known-lines';
import type { Task } from './task';
import { analyse, judgeSolvability } from './verdict';

/** A position, as it crosses to the worker. */
export interface Position {
  /** A level file's data. */
  readonly level: unknown;
  readonly spawn?: string;
  /** The letters of each turn played since the start. */
  readonly turns: readonly string[];
  /** Letters that may win from the start: the stored solution, say, or the last hint. */
  readonly known: readonly string[];
}

async function open(position: Position) {
  const level = await openLevel(position.level);
  const puzzle = puzzleOf(level, position.spawn);
  // A stored solution comes from a file, so it is believed only once it has won.
  const lines = position.known.flatMap((letters): Line[] => {
    const moves = pickMoves(puzzle, letters);
    const { state } = playOut(puzzle, moves);
    return puzzle.status(state) === 'won' && !puzzle.leftInSecret(state) ? [{ from: puzzle.start, moves }] : [];
  });
  return { game: level.game.name, puzzle, lines, turns: position.turns.map((letters) => parseMoves(puzzle, letters)) };
}

function* mapResult<From, To>(task: Task<From>, convert: (value: From) => To): Task<To> {
  return convert(yield* task);
}

/** What the worker can be asked. Questions and answers are plain data. */
export const JOBS = {
  async way(position: Position) {
    const { game, puzzle, lines, turns } = await open(position);
    const from = playOut(puzzle, turns.flat()).state;
    return mapResult(findWay(puzzle, from, lines), (outcome) =>
      outcome.result === 'solved'
        ? {
            result: outcome.result,
            moves: makeMoves(puzzle, outcome.moves),
            focus: FOCUS[game].of(puzzle, from, outcome.moves),
          }
        : { result: outcome.result },
    );
  },
  async retreat(position: Position) {
    const { puzzle, lines, turns } = await open(position);
    return lastWinnable(puzzle, turns, lines);
  },
  solvability: async (data: unknown) => judgeSolvability(await openLevel(data)),
  async analysis({ level: data, moves }: { level: unknown; moves: string }) {
    const level = await openLevel(data);
    return analyse(level, parseMoves(puzzleOf(level), moves));
  },
  generate: async ({ seed, difficulty }: { seed: string; difficulty: Difficulty }) =>
    mapResult(generateRoom(seed, difficulty), levelData),
};

export type Job = keyof typeof JOBS;
export type Question<Name extends Job> = Parameters<(typeof JOBS)[Name]>[0];
export type Answer<Name extends Job> =
  Awaited<ReturnType<(typeof JOBS)[Name]>> extends Task<infer Result> ? Result : never;

/** A request with no job cancels the one with its id. */
export type Request = { readonly id: number; readonly job?: Job; readonly question?: unknown };
export type Reply = { readonly id: number; readonly answer?: unknown; readonly error?: string };
