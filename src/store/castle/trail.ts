// The visits that undo and redo can reach by stairs.
import type { RecordOf } from '../../formats/save/records';
import { type Campaign, keyOf } from '../../games/campaign';
import type { RoomArrival } from '../../sim/castle/things';
import type { Entry } from '../../sim/castle/visits';
import { hashText } from '../../sim/random';
import { levelKey } from '../campaign';
import type { SavedAttempt } from '../level-context';
import { go } from '../route';
import { read } from '../save/records';
import type { AppState, Store } from '../store';
import { type Changes, standingOf } from './standing';

/** Several times the longest journey. */
export const MOST_VISITS = 60;

/** See `visit` in the save's records. */
export interface Stop extends Entry {
  readonly leftBehind?: string;
  readonly arrival?: RoomArrival;
  readonly attempt?: SavedAttempt;
  readonly before?: Changes;
}

export interface Trail {
  readonly visits: readonly Stop[];
  readonly current: number;
}

type Stored = RecordOf<'trail'>;

export const storedTrail = (state: AppState, castle: Campaign) =>
  read(state, 'trail', keyOf(castle)) as (Trail & Pick<Stored, 'phase' | 'stamp'>) | undefined;

export const addressOf = (castle: Campaign, { room, spawn }: Entry) => levelKey(castle, room, spawn);

export function stampOf(state: AppState, castle: Campaign) {
  const { landings, ropes } = standingOf(state, castle);
  return hashText(JSON.stringify([landings, ropes]));
}

export function saveTrail(store: Store, castle: Campaign, { visits, current }: Trail, phase: Stored['phase']) {
  const excess = Math.max(0, current + 1 - MOST_VISITS);
  store.save.put('trail', keyOf(castle), {
    visits: visits.slice(excess) as Stored['visits'],
    current: current - excess,
    phase,
    stamp: stampOf(store.getState(), castle),
  });
}

/** The trail with another visit in place of its current one, and nothing to redo beyond that. */
export const endingIn = ({ visits, current }: Trail, stop: Stop): Trail => ({
  visits: [...visits.slice(0, current), stop],
  current,
});

/** Goes to a trail's current visit. One that he is `arriving` at gets its own attempt, or starts afresh. */
export function travel(
  store: Store,
  castle: Campaign,
  trail: Trail,
  phase: 'arriving' | 'playing' = 'arriving',
  isOnward = false,
) {
  saveTrail(store, castle, trail, phase);
  go(store, addressOf(castle, trail.visits[trail.current]), { isOnward });
}
