import type { CastleLevel } from '../../games/castle/game';
import { isHolding } from '../../sim/castle/board';
import type { CastleEvent } from '../../sim/castle/events';
import type { RoomPuzzle } from '../../sim/castle/puzzle';
import { FACINGS } from '../../sim/grid';
import type { Session } from '../../store/session';
import type { GameUi } from '../game-ui';
import { neighboursOf } from './neighbours';
import { describeCell, narrate, whyStuck } from './words';

export const loadRoomView = async () => (await import('../../presenter/castle')).createRoomView;

const around = ({ context, store }: Session) => neighboursOf(context.level as CastleLevel, store.getState());

/** What holds for any game that is played in a castle's rooms. */
export const ROOM_UI = {
  inks: {
    floor: '#d9c39a',
    wall: '#6b5563',
    water: '#4aa3d8',
    'low-wall': '#a08d86',
    goal: '#2f9c95',
    hole: '#1c1222',
    landing: '#fff3c8',
    piece: '#c97b2d',
    treasure: '#f2b632',
    coil: '#6b5563',
    player: '#d9483b',
  },
  scoreIcon: 'moves',
  celebrationMs: 800,
  victory: 'Room finished.',
  narrate: (events: readonly CastleEvent[], session) =>
    narrate(
      session.puzzle as RoomPuzzle,
      events,
      around(session),
      whyStuck(session.puzzle as RoomPuzzle, session.attempt.state),
    ),
  describe: (session, at) => describeCell(session.puzzle as RoomPuzzle, session.attempt.state, at, around(session)),
  moveName(move, before) {
    const hands = isHolding(before) ? ['let go', 'swing left', 'swing right'] : ['grab', 'turn left', 'turn right'];
    return [...FACINGS, ...hands, ...FACINGS][move];
  },
} satisfies Partial<GameUi>;
