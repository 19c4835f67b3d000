import { lurdOf } from '../../games/classic/lurd';
import { hasPiece } from '../../sim/castle/board';
import type { ClassicPuzzle } from '../../sim/classic/puzzle';
import { type Point, samePoint } from '../../sim/grid';
import { rangeOfPicked } from '../../store/classic/range';
import type { Session } from '../../store/session';
import { hasLearned } from '../../store/settings';
import { loadRoomView, ROOM_UI } from '../castle/room-ui';
import { tapToWalk } from '../castle/tap';
import type { GameUi, GameUiProps, Tapped } from '../game-ui';
import { Button } from '../kit/button';
import { coachWalking } from '../play/coaching';
import { BookmarkButton } from './bookmarks';
import { usePastedMoves } from './lurd-form';
import { Menu } from './menu';
import { MoreResults } from './more-results';
import { Overlay } from './overlay';
import { PushCount, WinPushes } from './pushes';
import './classic.css';

/** Until a box has been sent somewhere, each level says for this long that it can be. */
const MOVES_OF_COACHING = 8;

function Actions(props: GameUiProps) {
  const { session, showing } = props;
  usePastedMoves(session);
  function zoom(factor: number) {
    showing?.stage.camera.zoomBy(factor);
    showing?.stage.aim();
    session.learn('look');
  }
  return (
    <div class="group">
      <BookmarkButton {...props} />
      <Button icon="zoom-fit" label="Show the whole board" onClick={() => zoom(0)} />
      <Button icon="inspect" label="Zoom in" onClick={() => zoom(1.5)} />
    </div>
  );
}

function tap(session: Session, at: Point, picked: Point | undefined): Tapped {
  const { puzzle, attempt } = session;
  const { state } = attempt;
  const { room } = puzzle as ClassicPuzzle;
  if (picked && samePoint(picked, at)) return {};
  if (hasPiece(state, room.cellAt(at)))
    return rangeOfPicked(session, at).cells.length > 0
      ? { picked: at }
      : { refusal: 'That box cannot be pushed from here.' };
  if (!picked) return samePoint(puzzle.playerAt(state), at) ? {} : tapToWalk(puzzle, state, at);
  const moves = rangeOfPicked(session, picked).routeTo(room.cellAt(at));
  if (moves) session.learn('pick');
  return moves ? { moves } : { picked, refusal: 'That box cannot be pushed there.' };
}

export const classicUi: GameUi = {
  ...ROOM_UI,
  createView: async (stage, _, { room }: ClassicPuzzle, look) =>
    (await loadRoomView())(stage, room, { ...look, floor: 0, keepsFacing: true }),
  sceneryOf: () => 'floor-0',
  Status: PushCount,
  Actions,
  Overlay,
  MenuExtras: Menu,
  MoreResults,
  WinFacts: WinPushes,
  winText: ({ puzzle }, { moves }) => ({
    text: lurdOf(puzzle, moves),
    what: 'LURD',
    label: 'Copy the solution as LURD',
  }),
  tap,
  coach({ attempt }, state) {
    if (!hasLearned(state, 'walk')) return coachWalking(state);
    if (hasLearned(state, 'pick') || state.device === 'gamepad' || attempt.history.moves >= MOVES_OF_COACHING) return;
    return `${state.device === 'touch' ? 'Tap' : 'Click'} a box to see where it can go, then a dot to push it there.`;
  },
};
