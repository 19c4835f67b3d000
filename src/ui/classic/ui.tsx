import { pushRoute } from '../../games/classic/route';
import { hasPiece } from '../../sim/castle/board';
import type { ClassicPuzzle } from '../../sim/classic/puzzle';
import { type Point, samePoint } from '../../sim/grid';
import type { Session } from '../../store/session';
import { hasLearned } from '../../store/settings';
import { loadRoomView, ROOM_UI } from '../castle/room-ui';
import { tapToWalk } from '../castle/tap';
import type { GameUi, GameUiProps } from '../game-ui';
import { Button } from '../kit/button';
import { coachWalking } from '../play/coaching';
import { LurdForm, lurdOf } from './lurd-form';

function Zoom({ session, showing }: GameUiProps) {
  function zoom(factor: number) {
    showing?.stage.camera.zoomBy(factor);
    showing?.stage.aim();
    session.learn('look');
  }
  return (
    <div class="group">
      <Button icon="zoom-fit" label="Show the whole board" onClick={() => zoom(0)} />
      <Button icon="inspect" label="Zoom in" onClick={() => zoom(1.5)} />
    </div>
  );
}

function tap({ puzzle, attempt: { state } }: Session, at: Point, picked: Point | undefined) {
  const { room } = puzzle as ClassicPuzzle;
  if (hasPiece(state, room.cellAt(at))) return { picked: picked && samePoint(picked, at) ? undefined : at };
  if (!picked) return samePoint(puzzle.playerAt(state), at) ? {} : tapToWalk(puzzle, state, at);
  const moves = pushRoute(room, state, room.cellAt(picked), room.cellAt(at));
  return moves ? { moves } : { picked, refusal: 'That box cannot be pushed there.' };
}

export const classicUi: GameUi = {
  ...ROOM_UI,
  createView: async (stage, _, { room }: ClassicPuzzle, look) =>
    (await loadRoomView())(stage, room, { ...look, floor: 0, keepsFacing: true }),
  sceneryOf: () => 'floor-0',
  Actions: Zoom,
  MenuExtras: LurdForm,
  winText: ({ puzzle }, { moves }) => ({
    text: lurdOf(puzzle, moves),
    what: 'LURD',
    label: 'Copy the solution as LURD',
  }),
  tap,
  coach({ attempt }, state) {
    if (!hasLearned(state, 'walk')) return coachWalking(state);
    const isNew = state.device === 'touch' && attempt.history.moves === 0;
    return isNew ? 'Tap a box, then a cell, to push it there.' : undefined;
  },
};
