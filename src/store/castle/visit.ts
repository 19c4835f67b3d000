import type { CastlePuzzle } from '../../sim/castle/puzzle';
import type { RoomArrival } from '../../sim/castle/things';
import { treasuresFound } from '../../sim/castle/treasures';
import { type Departure, departureFrom, type Entry, isPlain } from '../../sim/castle/visits';
import { isOver } from '../../sim/puzzle';
import type { Attempt } from '../attempt';
import type { SavedAttempt, Visit } from '../level-context';
import type { Session } from '../session';
import type { AppState, Store } from '../store';
import { questOf } from './quest';

import { addToStanding, changeStanding, isBarred, isChamber, standingOf } from './standing';
import { addressOf, endingIn, type Stop, saveTrail, storedTrail, type Trail, travel } from './trail';
import { rememberExit, winsIn } from './ways-out';

const roomOf = ({ puzzle }: Attempt) => (puzzle as CastlePuzzle).room;

/** Whether something crosses to another room. */
const isJourneyLeg = ({ onward, dropped, ropes }: Departure) =>
  onward?.cargo !== undefined || Object.keys(dropped).length > 0 || Object.values(ropes).includes(true);

/** A first win, or one that beats his best, has its card whatever crosses. */
function isNews(state: AppState, room: string, { history }: Attempt) {
  const wins = winsIn(state, room);
  return isBarred(state, room) || (wins.length > 0 && wins.every(({ cost }) => history.cost < cost));
}

/** A stay in one of the castle's rooms: what it does to the castle, and its place on the trail. */
export class RoomVisit implements Visit {
  readonly room: string;
  readonly arrival: RoomArrival;
  leadsStraightOn = false;
  /** How it has ended, for as long as that is not undone. */
  private departure: Departure | undefined;
  private readonly taken = new Set<string>();
  /** The trail as this visit last saved it. Another tab may since have saved its own. */
  private saved: Trail | undefined;

  constructor(
    private readonly store: Store,
    private trail: Trail,
  ) {
    this.room = this.stop.room;
    this.arrival = { ...this.stop.arrival, found: standingOf(store.getState()).treasures };
  }

  get stop(): Stop {
    return this.trail.visits[this.trail.current];
  }

  get canGoBack() {
    return this.trail.current > 0;
  }

  get canGoOn() {
    return this.departure !== undefined && this.trail.current + 1 < this.trail.visits.length;
  }

  get onwardAddress() {
    const { next } = this;
    return next && addressOf(next);
  }

  private get next(): Stop | undefined {
    const onward = this.departure?.onward;
    if (!onward) return undefined;
    return this.trail.visits[this.trail.current + 1] ?? this.admitted(onward);
  }

  private admitted(entry: Entry): Stop {
    return isBarred(this.store.getState(), entry.room) ? { room: entry.room, leftBehind: entry.cargo?.kind } : entry;
  }

  follow(attempt: Attempt, saved: SavedAttempt) {
    const { store, trail } = this;
    const { before, attempt: last, ...stop } = this.stop;
    const hadEnded = this.departure !== undefined;
    this.keepTreasures(attempt);
    if (hadEnded && before) changeStanding(store, before);
    // New moves take the place of all that could be redone, in later rooms too.
    if (last && (last.log !== saved.log || !before)) this.trail = endingIn(trail, stop);
    this.departure = isOver(attempt.state) ? departureFrom(roomOf(attempt), attempt.state) : undefined;
    this.leadsStraightOn = false;
    if (this.departure) this.end(attempt, saved, this.departure);
    if (!hadEnded && this.trail === trail && this.saved && this.saved === storedTrail(store.getState())) return;
    saveTrail(store, this.trail, this.departure ? 'ended' : 'playing');
    this.saved = storedTrail(store.getState());
  }

  private keepTreasures(attempt: Attempt) {
    const found = treasuresFound(roomOf(attempt), attempt.state);
    const { treasures } = standingOf(this.store.getState());
    for (const id of found) this.taken.add(id);
    if (found.some((id) => !treasures.includes(id))) addToStanding(this.store, { treasures: found });
  }

  private end(attempt: Attempt, saved: SavedAttempt, departure: Departure) {
    const { store, room } = this;
    const isWin = attempt.status === 'won' && isPlain(this.arrival) && !isChamber(room);
    this.leadsStraightOn = !isWin || (isJourneyLeg(departure) && !isNews(store.getState(), room, attempt));
    rememberExit(store, room, attempt.puzzle as CastlePuzzle, { departure, moves: attempt.turns.join('') });
    this.trail = this.withStop({ attempt: saved, before: changeStanding(store, departure) });
  }

  private withStop(more: Partial<Stop>): Trail {
    const { visits, current } = this.trail;
    return { visits: visits.with(current, { ...this.stop, ...more }), current };
  }

  isOutdated(attempt: Attempt) {
    return treasuresFound(roomOf(attempt), attempt.state).length < this.taken.size;
  }

  goBack(saved: SavedAttempt) {
    const { visits, current } = this.withStop({ attempt: saved });
    const { before } = visits[current - 1];
    if (before) changeStanding(this.store, before);
    travel(this.store, { visits, current: current - 1 });
  }

  /** Enters this room again from its own start: as it stands, unless given an arrival. Undo leads back here. */
  reenter(saved: SavedAttempt, arrival?: RoomArrival) {
    const { visits, current } = endingIn(this.trail, { ...this.stop, attempt: saved, before: undefined });
    travel(this.store, { visits: [...visits, { room: this.room, arrival }], current: current + 1 }, 'playing');
  }

  guidance(signal: AbortSignal) {
    const { store, room, arrival } = this;
    const treasure = questOf(store.getState());
    // A room that is still to be solved comes first.
    if (treasure === undefined || isBarred(store.getState(), room)) return undefined;
    return import('./guidance').then(({ guidanceIn }) => guidanceIn(store, treasure, { room, arrival }, signal));
  }

  goOn() {
    const { next, trail } = this;
    if (!next) return;
    const visits = this.canGoOn ? trail.visits : [...trail.visits, next];
    travel(this.store, { visits, current: trail.current + 1 }, 'arriving', true);
  }
}

/** The visit that a session is, if it is in the campaign. */
export const visitOf = ({ visit }: Session) => (visit instanceof RoomVisit ? visit : undefined);
