import { pickMoves } from '../../formats/moves';
import type { CastleLevel } from '../../games/castle/game';
import { puzzleOf } from '../../games/game';
import { playOut } from '../../sim/puzzle';
import { bankedFrom } from '../progress';
import type { AppState } from '../store';

/** Whether the level's stored haul has more of some food than has been carried out. */
export function hasFoodLeft(state: AppState, key: string, level: CastleLevel): boolean {
  if (level.details.haul === undefined) return false;
  const puzzle = puzzleOf(level);
  const full = level.game.haulOf?.(puzzle, playOut(puzzle, pickMoves(puzzle, level.details.haul)).state) ?? {};
  const banked = bankedFrom(state, key);
  return Object.entries(full).some(([food, count]) => count > (banked[food] ?? 0));
}
