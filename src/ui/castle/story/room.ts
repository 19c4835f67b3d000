import type { CastleLevel } from '../../../games/castle/game';
import { puzzleOf } from '../../../games/game';
import { openDrawing } from '../../../games/level';
import type { Script } from '../../../presenter/story/script';
import type { CastlePuzzle } from '../../../sim/castle/puzzle';

/** A scene's room, which need not be one that could be won. */
export async function roomOf({ floor, map, legend = {} }: Script) {
  const level = await openDrawing({ format: 2, game: 'castle', floor, map, legend });
  return { level: level as CastleLevel, puzzle: puzzleOf(level) as CastlePuzzle };
}
