// From an address to a visit.
import { InputError, quote } from '../../formats/input-error';
import { castleCampaign, FINALE } from '../../games/castle/campaign';
import type { CastleLevel } from '../../games/castle/game';
import { type Entry, isPlain } from '../../sim/castle/visits';
import { findAll } from '../../sim/grid';
import { campaignContext } from '../campaign';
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
function trailTo(state: AppState, entry: Entry): { trail: Trail; isArriving?: boolean } {
  const stored = storedTrail(state);
  const stop = stored?.visits[stored.current];
  if (!stop || stored.phase === 'ended' || addressOf(stop) !== addressOf(entry))
    return { trail: { visits: [entry], current: 0 } };
  const trail = stored.stamp === stampOf(state) ? stored : endingIn(stored, { ...entry, cargo: stop.cargo });
  return { trail, isArriving: stored.phase === 'arriving' };
}

/** Stairs say where they lead, but for the last of the descent, those of the finale, and those of its last encore. */
function beyondLastStairs({ details: { id, climb } }: CastleLevel) {
  if (!climb) return 'ending/castle';
  return id === FINALE ? 'ending/climb' : castleCampaign.home;
}

/** A room of the campaign, at the address that has this id and spawn. */
export async function visitContext(store: Store, id: string, spawn?: string): Promise<LevelContext> {
  const context = await campaignContext(castleCampaign, id);
  const level = context.level as CastleLevel;
  if (spawn !== undefined && !findAll(level, 'spawn').some(({ thing }) => thing.id === spawn))
    throw new InputError(`level ${id} has no spawn ${quote(spawn)}`);

  const { trail: found, isArriving } = trailTo(store.getState(), { room: id, spawn });
  const { visits, current } = found;
  const stop = visits[current];
  const arrival = stop.arrival ?? arrivalNow(store.getState(), stop, level);
  const trail = { visits: visits.with(current, { ...stop, arrival }), current };
  const key = attemptKey(id, arrival);
  noteSeen(store, id);
  if (isArriving) {
    if (stop.attempt) replaceAttempt(store, key, stop.attempt);
    else if (isBarred(store.getState(), id)) startAfresh(store, key);
    // Passing through a solved room would end its paused attempt, so that is kept apart.
    else makeWay(store, key);
    saveTrail(store, trail, 'playing');
  }
  return {
    ...context,
    key,
    address: addressOf(stop),
    isPassing: !isPlain(arrival) || isChamber(id),
    next: beyondLastStairs(level),
    beginVisit: () => new RoomVisit(store, trail),
  };
}
