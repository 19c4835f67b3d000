import type { Campaign } from '../../games/campaign';
import { stepAlong, wayOf } from '../../games/castle/order';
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
function isNews(state: AppState, castle: Campaign, room: string, { history }: Attempt) {
  const wins = winsIn(state, castle, room);
  return isBarred(state, castle, room) || (wins.length > 0 && wins.every(({ cost }) => history.cost < cost));
}

/** A stay in one of the castle's rooms: what it does to the castle, and its place on the trail. */
export class RoomVisit implements Visit {
  readonly room: string;
  readonly arrival: RoomArrival;
  leadsStraightOn = false;
  /** How it has ended, for as long as that is not undone. */
  private departure: Departure | undefined;
  /** Where those stairs lead. */
  private onward: Entry | undefined;
  private readonly taken = new Set<string>();
  /** The trail as this visit last saved it. Another tab may since have saved its own. */
  private saved: Trail | undefined;

  constructor(
    private readonly store: Store,
    readonly castle: Campaign,
    private trail: Trail,
  ) {
    this.room = this.stop.room;
    this.arrival = { ...this.stop.arrival, found: standingOf(store.getState(), castle).treasures };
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
    return next && addressOf(this.castle, next);
  }

  private get next(): Stop | undefined {
    const onward = this.departure && this.onward;
    if (!onward) return undefined;
    return this.trail.visits[this.trail.current + 1] ?? this.admitted(onward);
  }

  private admitted(entry: Entry): Stop {
    return isBarred(this.store.getState(), this.castle, entry.room)
      ? { room: entry.room, leftBehind: entry.cargo?.kind }
      : entry;
  }

  follow(attempt: Attempt, saved: SavedAttempt) {
    const { store, castle, trail } = this;
    const { before, attempt: last, ...stop } = this.stop;
    const hadEnded = this.departure !== undefined;
    this.keepTreasures(attempt);
    if (hadEnded && before) changeStanding(store, castle, before);
    // New moves take the place of all that could be redone, in later rooms too.
    if (last && (last.log !== saved.log || !before)) this.trail = endingIn(trail, stop);
    this.departure = isOver(attempt.state) ? departureFrom(roomOf(attempt), attempt.state) : undefined;
    this.leadsStraightOn = false;
    if (this.departure) this.end(attempt, saved, this.departure);
    if (!hadEnded && this.trail === trail && this.saved && this.saved === storedTrail(store.getState(), castle)) return;
    saveTrail(store, castle, this.trail, this.departure ? 'ended' : 'playing');
    this.saved = storedTrail(store.getState(), castle);
  }

  private keepTreasures(attempt: Attempt) {
    const found = treasuresFound(roomOf(attempt), attempt.state);
    const { treasures } = standingOf(this.store.getState(), this.castle);
    for (const id of found) this.taken.add(id);
    if (found.some((id) => !treasures.includes(id))) addToStanding(this.store, this.castle, { treasures: found });
  }

  private end(attempt: Attempt, saved: SavedAttempt, departure: Departure) {
    const { store, castle, room } = this;
    const inOrder = stepAlong(wayOf(castle), room, attempt.status === 'won');
    this.onward = departure.onward ?? (inOrder === undefined ? undefined : { room: inOrder });
    const isWin = attempt.status === 'won' && isPlain(this.arrival) && !isChamber(castle, room);
    this.leadsStraightOn = !isWin || (isJourneyLeg(departure) && !isNews(store.getState(), castle, room, attempt));
    rememberExit(store, castle, room, attempt.puzzle as CastlePuzzle, { departure, moves: attempt.turns.join('') });
    this.trail = this.withStop({ attempt: saved, before: changeStanding(store, castle, departure) });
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
    if (before) changeStanding(this.store, this.castle, before);
    travel(this.store, this.castle, { visits, current: current - 1 });
  }

  /** Enters this room again from its own start: as it stands, unless given an arrival. Undo leads back here. */
  reenter(saved: SavedAttempt, arrival?: RoomArrival) {
    const { visits, current } = endingIn(this.trail, { ...this.stop, attempt: saved, before: undefined });
    travel(
      this.store,
      this.castle,
      { visits: [...visits, { room: this.room, arrival }], current: current + 1 },
      'playing',
    );
  }

  /** A room that is still to be solved comes first. */
  private get quest() {
    const state = this.store.getState();
    return isBarred(state, this.castle, this.room) ? undefined : questOf(state, this.castle);
  }

  get isGuided() {
    return this.quest !== undefined;
  }

  guidance(signal: AbortSignal) {
    const { store, castle, room, arrival, quest: treasure } = this;
    if (treasure === undefined) return undefined;
    return import('./guidance').then(({ guidanceIn }) =>
      guidanceIn(store, castle, treasure, { room, arrival }, signal),
    );
  }

  goOn() {
    const { next, trail } = this;
    if (!next) return;
    const visits = this.canGoOn ? trail.visits : [...trail.visits, next];
    travel(this.store, this.castle, { visits, current: trail.current + 1 }, 'arriving', true);
  }
}

/** The visit that a session is, if it is in a castle. */
export const visitOf = ({ visit }: Session) => (visit instanceof RoomVisit ? visit : undefined);
