import type { CastleLevel } from './game';
import { joinRooms } from './links';
import { hasNothingToSolve } from './order';

/** Joins rooms, and names those that have nothing to solve. */
export const chambersIn = (rooms: readonly CastleLevel[]) =>
  [...joinRooms(rooms)].filter(([, room]) => hasNothingToSolve(room)).map(([id]) => id);
