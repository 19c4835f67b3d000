import type { Campaign } from '../../games/campaign';
import type { CastleLevel } from '../../games/castle/game';
import { startOf } from '../../sim/castle/arriving';
import type { RoomArrival } from '../../sim/castle/things';
import { arrivalBy, type Entry, isPlain } from '../../sim/castle/visits';
import { samePoint } from '../../sim/grid';
import { hashText } from '../../sim/random';
import { levelKey } from '../campaign';
import type { AppState } from '../store';
import { isBarred, standingOf } from './standing';

function isOwnStart(level: CastleLevel, spawn: string | undefined) {
  const [own, other] = [startOf(level, {}), startOf(level, { spawn })];
  return samePoint(own.at, other.at) && own.facing === other.facing;
}

/** How a room would start now, treasures aside. Nothing falls into an unsolved room, and no rope works there. */
export function arrivalNow(state: AppState, castle: Campaign, entry: Entry, level: CastleLevel): RoomArrival {
  const { room, cargo } = entry;
  const spawn = !cargo && isOwnStart(level, entry.spawn) ? undefined : entry.spawn;
  if (isBarred(state, castle, room)) return spawn === undefined ? {} : { spawn };
  return arrivalBy({ room, spawn, cargo }, level, { ...standingOf(state, castle), treasures: [] });
}

/** Each way that a room can start has its own attempt in the save, so a journey leaves the plain one alone. */
export function attemptKey(castle: Campaign, room: string, arrival: RoomArrival) {
  const { spawn, cargo, landed, ropes } = arrival;
  const hash = () => `@${hashText(JSON.stringify([spawn, cargo, landed, ropes])).toString(36)}`;
  return isPlain({ cargo, landed, ropes }) ? levelKey(castle, room, spawn) : `${levelKey(castle, room)}/${hash()}`;
}
