import { hasCrossings } from '../../sim/castle/visits';
import type { GameSolver } from '../game-solver';
import { isChamberPlan } from './faults';
import { roomFocus } from './focus';
import { type CastleLevel, planOf } from './game';
import { generateRoom } from './generator/generate';
import { auditRoom, auditStairs } from './house-rules';
import { LegPuzzle } from './journeys/leg-puzzle';
import { castleWorld } from './journeys/world';
import { joinRooms } from './links';
import { thoughtInRoom } from './thought';

export const castleSolver: GameSolver = {
  focus: roomFocus,
  thoughtIn: thoughtInRoom,
  audit: auditRoom,
  auditTogether: auditStairs,
  joiner: {
    isTied: (room: CastleLevel) => hasCrossings(room),
    hasNothingToSolve: (room: CastleLevel) => isChamberPlan(planOf(room)),
    join: (rooms: readonly CastleLevel[]) => castleWorld(joinRooms(rooms), castleSolver),
    advise: async (question) => (await import('./journeys/advice')).advise(question),
    judge: async (pack, treasure) => (await import('./journeys/advice')).judge(pack, treasure),
    aimAt: (room: CastleLevel, arrival, aim) => new LegPuzzle(planOf(room), arrival, aim),
  },
  generate: generateRoom,
};
