import { hasCrossings } from '../../sim/castle/visits';
import type { GameSolver } from '../game-solver';
import { roomFocus } from './focus';
import type { CastleLevel } from './game';
import { generateRoom } from './generate';
import { auditRoom, auditStairs } from './house-rules';
import { castleWorld } from './journeys/world';
import { joinRooms } from './links';

export const castleSolver: GameSolver = {
  focus: roomFocus,
  audit: auditRoom,
  auditTogether: auditStairs,
  joiner: {
    isTied: (room: CastleLevel) => hasCrossings(room),
    join: (rooms: readonly CastleLevel[]) => castleWorld(joinRooms(rooms), castleSolver),
  },
  generate: generateRoom,
};
