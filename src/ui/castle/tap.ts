import { hasPiece, isHolding } from '../../sim/castle/board';
import { type CastlePuzzle, GRAB } from '../../sim/castle/puzzle';
import { beside, DIRECTIONS, samePoint } from '../../sim/grid';
import { walksTo } from '../../solver/castle-focus';
import { pushRoute } from '../../solver/classic/route';
import { walkTowards } from '../../solver/walks';
import type { GameUi } from '../play/game-ui';

export const tapRoom: GameUi['tap'] = ({ puzzle, attempt: { state } }, at, picked) => {
  const { room } = puzzle as CastlePuzzle;
  const here = puzzle.playerAt(state);
  if (room.classic && hasPiece(state, room.cellAt(at)))
    return { picked: picked && samePoint(picked, at) ? undefined : at };
  if (picked) {
    const moves = pushRoute(room, state, room.cellAt(picked), room.cellAt(at));
    return moves ? { moves } : { picked, refusal: 'That box cannot be pushed there.' };
  }
  if (samePoint(here, at)) return { moves: room.classic ? [] : [GRAB] };
  // Next to him, a tap is a step like any other, and so it pushes.
  const direction = DIRECTIONS.find((each) => samePoint(beside(here, each), at));
  if (direction !== undefined) return { moves: [direction] };
  const moves = walkTowards(puzzle, state, at, walksTo(at));
  return moves ? { moves } : { refusal: `No clear way there${isHolding(state) ? ' with your hands full' : ''}.` };
};
