import type { RoomPuzzle } from '../../sim/castle/puzzle';
import { FACINGS } from '../../sim/grid';
import type { GameUi } from '../game-ui';
import { describeCell, narrate } from './words';

export const loadRoomView = async () => (await import('../../presenter/castle')).createRoomView;

/** What holds for any game that is played in a castle's rooms. */
export const ROOM_UI = {
  inks: {
    floor: '#d9c39a',
    wall: '#6b5563',
    water: '#4aa3d8',
    'low-wall': '#a08d86',
    goal: '#2f9c95',
    piece: '#c97b2d',
    player: '#d9483b',
  },
  scoreIcon: 'moves',
  celebrationMs: 800,
  victory: 'Room finished.',
  narrate,
  describe: ({ puzzle, attempt }, at) => describeCell(puzzle as RoomPuzzle, attempt.state, at),
  moveName: (move) => [...FACINGS, 'grab or let go', 'swing left', 'swing right'][move],
} satisfies Partial<GameUi>;
