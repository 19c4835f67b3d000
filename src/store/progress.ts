import type { Level } from '../formats/game';
import { fingerprint } from '../formats/write-level';
import { type Counters, countersOf } from '../sim/castle/food';
import { CastlePuzzle } from '../sim/castle/puzzle';
import type { Attempt } from './attempt';
import { read, safeguard, write } from './save';

export const haulOf = ({ puzzle, state }: Attempt): Counters =>
  puzzle instanceof CastlePuzzle ? countersOf(puzzle.room, state) : {};

/** Merging keeps the better of this and what was there: the fewest moves, and the most of each food. */
export function recordWin(key: string, level: Level, attempt: Attempt) {
  const secret = attempt.puzzle.leftInSecret(attempt.state);
  const best = { [fingerprint(level)]: { cost: attempt.history.cost, moves: attempt.turns.join('') } };
  write('result', key, { solved: true, secret, haul: haulOf(attempt), best: secret ? undefined : best });
  safeguard();
}

export const isSolved = (key: string) => read('result', key)?.solved === true;

/** The player's best win, unless the level has changed since. */
export function bestOf(key: string | undefined, level: Level) {
  return key === undefined ? undefined : read('result', key)?.best?.[fingerprint(level)];
}

export function isAtPar(key: string, level: Level): boolean {
  const best = bestOf(key, level);
  return best !== undefined && level.details.par !== undefined && best.cost <= level.details.par;
}
