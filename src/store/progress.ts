import { fingerprint } from '../formats/write-level';
import { type Level, puzzleOf } from '../games/game';
import { isSideWin } from '../sim/puzzle';
import { Attempt } from './attempt';
import { read } from './save/records';
import type { AppState, Store } from './store';

export interface Win {
  readonly cost: number;
  readonly moves: string;
}

export const winOf = ({ history, turns }: Attempt): Win => ({ cost: history.cost, moves: turns.join('') });

/** Whether this much food is all that a level has. There is no answer for a level with none. */
export function isFullHaul(level: Level, haul: Readonly<Record<string, number>> = {}): boolean | undefined {
  const full = level.game.fullHaul?.(level);
  return full && Object.entries(full).every(([food, count]) => haul[food] >= count);
}

/** The same, of the food that an attempt has gathered. */
export const hasFullHaul = (level: Level, { puzzle, state }: Attempt) =>
  isFullHaul(level, level.game.haulOf?.(puzzle, state));

/** What a won attempt earns. Merging keeps the better of two such: the best of each kind of win, and the most of each food. */
export function resultOf(level: Level, attempt: Attempt) {
  const secret = isSideWin(attempt.puzzle, attempt.state);
  const haul = level.game.haulOf?.(attempt.puzzle, attempt.state);
  const { cost, moves } = winOf(attempt);
  const second = level.game.secondScore?.of(attempt.puzzle, moves);
  const wonOn = fingerprint(level);
  const kinds = [secret ? '+secret' : '', ...(isFullHaul(level, haul) ? ['+haul'] : [])];
  const best = Object.fromEntries(kinds.map((kind) => [wonOn + kind, { cost, tie: second, moves }]));
  if (second !== undefined) best[`${wonOn}+second`] = { cost: second, tie: cost, moves };
  return { solved: true, secret, haul, best };
}

export const recordWin = (store: Store, key: string, level: Level, attempt: Attempt, offDay?: boolean) =>
  store.save.put('result', key, { ...resultOf(level, attempt), offDay });

export const isSolved = (state: AppState, key: string) => read(state, 'result', key)?.solved === true;

export const hasSideWin = (state: AppState, key: string) => read(state, 'result', key)?.secret === true;

/** The most of each food ever carried out of a level. */
export const bankedFrom = (state: AppState, key: string) => read(state, 'result', key)?.haul ?? {};

/** A win of another kind, or from before the level changed, if its moves win the level as it is. */
function winAgain(level: Level, { moves }: Win): Win | undefined {
  const attempt = Attempt.after(puzzleOf(level), moves);
  return attempt.puzzle.isGoal(attempt.state) ? winOf(attempt) : undefined;
}

/** The player's cheapest win that wins the level as it is now. */
export function bestOf(state: AppState, key: string | undefined, level: Level): Win | undefined {
  const wins = Object.entries((key !== undefined && read(state, 'result', key)?.best) || {});
  const current = wins.length > 0 && fingerprint(level);
  return wins
    .flatMap(([wonOn, win]) =>
      wonOn === current ? { cost: win.cost, moves: win.moves } : (winAgain(level, win) ?? []),
    )
    .sort((a, b) => a.cost - b.cost)[0];
}

export function isAtPar(state: AppState, key: string, level: Level): boolean {
  const best = bestOf(state, key, level);
  return best !== undefined && level.details.par !== undefined && best.cost <= level.details.par;
}
