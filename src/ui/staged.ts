import { type Level, puzzleOf } from '../games/game';
import { hasKind } from '../sim/grid';

/** A puzzle to draw a level by. One with no player yet gets a stand-in, who is not shown. */
export function staged(level: Level) {
  const hidePlayer = !level.cells.some((things) => hasKind(things, 'player'));
  const puzzle = puzzleOf(
    hidePlayer ? { ...level, cells: level.cells.with(0, [...level.cells[0], { kind: 'player' }]) } : level,
  );
  return { puzzle, hidePlayer };
}
