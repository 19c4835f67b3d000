// From an address to a visit.

import { InputError, quote } from '../../formats/input-error';
import type { Campaign } from '../../games/campaign';
import { FINALE } from '../../games/castle/campaign';
import type { CastleLevel } from '../../games/castle/game';
import { wayOf } from '../../games/castle/order';
import { type Entry, isPlain } from '../../sim/castle/visits';
import { findAll } from '../../sim/grid';
import { campaignContext, endingOf } from '../campaign';
import type { LevelContext } from '../level-context';
import { makeWay, replaceAttempt, startAfresh } from '../paused';
import type { AppState, Store } from '../store';
import { arrivalNow, attemptKey } from './arrival';
import { noteSeen } from './seen';
import { isBarred, isChamber } from './standing';
import { addressOf, endingIn, saveTrail, stampOf, storedTrail, type Trail } from './trail';
import { RoomVisit } from './visit';

/**
 * The trail that an address carries on, or else a new one. If landings or ropes have changed since he was last here,
 * the room starts as it now stands.
 */
function trailTo(state: AppState, castle: Campaign, entry: Entry): { trail: Trail; isArriving?: boolean } {
  const stored = storedTrail(state, castle);
  const stop = stored?.visits[stored.current];
  if (!stop || stored.phase === 'ended' || addressOf(castle, stop) !== addressOf(castle, entry))
    return { trail: { visits: [entry], current: 0 } };
  const trail = stored.stamp === stampOf(state, castle) ? stored : endingIn(stored, { ...entry, cargo: stop.cargo });
  return { trail, isArriving: stored.phase === 'arriving' };
}

/** Stairs say where they lead, but for the last of the descent, those of the finale, and those of its last encore. */
function beyondLastStairs(castle: Campaign, { details: { id, climb } }: CastleLevel) {
  if (!climb) return 'ending/castle';
  return id === FINALE ? castle.finale : castle.home;
}

/** A room of a castle, at the address that has this id and spawn. */
export async function visitContext(store: Store, castle: Campaign, id: string, spawn?: string): Promise<LevelContext> {
  const context = await campaignContext(castle, id);
  const level = context.level as CastleLevel;
  if (spawn !== undefined && !findAll(level, 'spawn').some(({ thing }) => thing.id === spawn))
    throw new InputError(`level ${id} has no spawn ${quote(spawn)}`);

  const { trail: found, isArriving } = trailTo(store.getState(), castle, { room: id, spawn });
  const { visits, current } = found;
  const stop = visits[current];
  const arrival = stop.arrival ?? arrivalNow(store.getState(), castle, stop, level);
  const trail = { visits: visits.with(current, { ...stop, arrival }), current };
  const key = attemptKey(castle, id, arrival);
  noteSeen(store, castle, id);
  if (isArriving) {
    if (stop.attempt) replaceAttempt(store, key, stop.attempt);
    else if (isBarred(store.getState(), castle, id)) startAfresh(store, key);
    // Passing through a solved room would end its paused attempt, so that is kept apart.
    else makeWay(store, key);
    saveTrail(store, castle, trail, 'playing');
  }
  const beyondPack = wayOf(castle).at(-1) === id ? endingOf(castle) : undefined;
  return {
    ...context,
    key,
    builtKey: context.key,
    address: addressOf(castle, stop),
    isPassing: !isPlain(arrival) || isChamber(castle, id),
    next: castle.pack ? beyondPack : beyondLastStairs(castle, level),
    beginVisit: () => new RoomVisit(store, castle, trail),
  };
}
