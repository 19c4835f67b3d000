import { hasPiece } from '../../sim/castle/board';
import type { ClassicPuzzle } from '../../sim/classic/puzzle';
import { indexAt, pointAt } from '../../sim/grid';
import type { Puzzle, State } from '../../sim/puzzle';
import type { Level } from '../game';

/** A classic room drawn again with its boxes and its player where a state has them. */
export function levelAt(level: Level, puzzle: Puzzle, state: State): Level {
  const { room } = puzzle as ClassicPuzzle;
  const player = indexAt(level, puzzle.playerAt(state));
  const cells = level.cells.map((things, index) => {
    const ground = things.filter(({ kind }) => kind !== 'box' && kind !== 'player');
    if (index === player) return [...ground, { kind: 'player' }];
    const isFloor = ground.every(({ kind }) => kind === 'goal');
    return isFloor && hasPiece(state, room.cellAt(pointAt(level, index))) ? [...ground, { kind: 'box' }] : ground;
  });
  return { ...level, cells };
}
