import { hasPiece, isHolding } from '../../sim/castle/board';
import type { CastleEvent } from '../../sim/castle/events';
import { type CastlePuzzle, GRAB } from '../../sim/castle/puzzle';
import { beside, DIRECTIONS, type Point, samePoint } from '../../sim/grid';
import { pushRoute } from '../../solver/classic/route';
import { walkTowards } from '../../solver/walks';
import type { Face } from '../play/face';

/** A step of a walk pushes nothing, and presses a plate or takes stairs only on the cell that was asked for. */
function isHarmless(event: CastleEvent, target: Point): boolean {
  if (event.type === 'plate-pressed' || event.type === 'level-transition') return samePoint(event.at, target);
  if (event.type === 'moved') return event.why !== 'push';
  return ['turned', 'plate-released', 'door-opened', 'door-closed'].includes(event.type);
}

export const tapRoom: Face['tap'] = ({ puzzle, attempt: { state } }, at, picked) => {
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
  const moves = walkTowards(puzzle, state, at, (_, events) =>
    events.every((event) => isHarmless(event as CastleEvent, at)),
  );
  return moves ? { moves } : { refusal: `No clear way there${isHolding(state) ? ' with your hands full' : ''}.` };
};
