import { POWER, type RoomArrival } from '../../../sim/castle/things';
import { arrivalBy, type CastleState, type Entry, UNTOUCHED } from '../../../sim/castle/visits';
import type { Task } from '../../../solver/task';
import type { CastleLevel } from '../game';
import { type Castle, treasuresIn } from '../links';
import { type Changes, changed, Influence, type Packed } from './influence';
import type { Outcome, Outcomes } from './outcomes';
import { wordFor } from './route';

export const CROSSINGS = ['ramp', 'hole', 'rope'] as const;
export type Crossing = (typeof CROSSINGS)[number];

export interface Quest {
  readonly treasure: string;
  readonly from?: CastleState;
  /** A visit that is under way, and counts as the first. */
  readonly visit?: { readonly room: string; readonly arrival: RoomArrival };
  /** A crossing that does not work, and rooms in which he does nothing. */
  readonly without?: Crossing;
  readonly avoids?: (room: string) => boolean;
}

/** A part of a route: orders such as `[reset]`, by themselves or at the start of a visit to `room`. */
export interface Step {
  readonly orders: string;
  readonly room?: string;
  readonly byMap?: boolean;
  readonly letters?: string;
}

export const routeOf = (steps: readonly Step[]) =>
  steps
    .map(({ room, byMap, orders, letters = '' }) => (byMap ? wordFor(room as string) : '') + orders + letters)
    .join('');

/** `visits` is given only when it is proved to be the fewest, and `unsolvable` is only ever said when proved. */
export type Plan =
  | { readonly result: 'solved'; readonly steps: readonly Step[]; readonly visits: number | undefined }
  | { readonly result: 'unsolvable' | 'gave-up' };

/** A plan may try this many visits, and search this many times the budget of one room. */
const MOST_VISITS_TRIED = 2_000_000;
const MOST_FULL_SEARCHES = 12;
const VISITS_BETWEEN_PAUSES = 2048;

/** He is about to make a visit: by `door`, or else to any room by the map. */
interface Stop {
  readonly packed: Packed;
  readonly door: Door | undefined;
  readonly visits: number;
  readonly before: Stop | undefined;
  /** What led here from the stop before. */
  readonly step: Step;
}

/** A way into a room that matters. */
interface Door {
  readonly entry: Entry;
  /** What can come of a visit, by what the room can tell of the castle. */
  readonly choices: Map<string, Choices>;
  /** The fewest visits with which he has come by it, in each state. */
  readonly reached: Map<Packed, number>;
}

interface Choices {
  readonly toTreasure: string | undefined;
  readonly exits: readonly Exit[];
  readonly isComplete: boolean;
}

interface Exit {
  readonly letters: string;
  readonly changes: Changes;
  readonly door: Door | undefined;
  /** Stairs into a room that does not matter still cost a visit there. */
  readonly idleVisits: number;
}

const rampless = new WeakMap<CastleLevel, CastleLevel>();

function withoutRamps(level: CastleLevel): CastleLevel {
  const cells = () =>
    level.cells.map((things) => things.map((thing) => ('ramp' in thing ? { ...thing, ramp: undefined } : thing)));
  if (!rampless.has(level)) rampless.set(level, { ...level, cells: cells() });
  return rampless.get(level) as CastleLevel;
}

const stepsTo = (stop: Stop | undefined): Step[] => (stop ? [...stepsTo(stop.before), stop.step] : []);

/** Searches visit by visit for the fewest that reach a treasure, among the rooms that can influence it. */
class Planner {
  private readonly castle: Castle;
  private readonly home: string;
  private readonly influence: Influence;
  /** What he may do at any moment. The room in play notices nothing, but the next one does. */
  private readonly orders: readonly { readonly words: string; readonly changes: Changes }[];
  private readonly doors = new Map<string, Door>();
  private readonly atMap = new Map<Packed, number>();
  /** By visits, and then in the order found, so that a route gives no order that it could do without. */
  private readonly stops: Stop[][] = [];
  /** No way that a search of a room may have missed can take fewer visits than this. */
  private leastMissed = Number.POSITIVE_INFINITY;

  constructor(
    castle: Castle,
    private readonly outcomes: Outcomes,
    private readonly quest: Quest,
  ) {
    const { treasure, without } = quest;
    this.castle = without === 'ramp' ? new Map([...castle].map(([id, level]) => [id, withoutRamps(level)])) : castle;
    this.home = treasuresIn(castle).find(({ id }) => id === treasure)?.room as string;
    this.influence = new Influence(this.castle, this.home, (kind, name) =>
      kind === 'landing' ? without !== 'hole' : without !== 'rope' || name === POWER,
    );
    const { reset, power } = this.influence;
    this.orders = [
      { words: '', changes: [] },
      ...(reset.length > 0 ? [{ words: '[reset]', changes: reset }] : []),
      ...(power.length > 0 ? [{ words: '[power]', changes: power }] : []),
      ...(reset.length > 0 && power.length > 0 ? [{ words: '[reset][power]', changes: [...reset, ...power] }] : []),
    ];
  }

  *plan(): Task<Plan> {
    const { influence, outcomes, quest } = this;
    const mostPositions = outcomes.positions + outcomes.budget.positions * MOST_FULL_SEARCHES;
    const mapDoors = [...influence.rooms].flatMap((room) => this.doorFor({ room }) ?? []);
    const packed = influence.pack(quest.from ?? UNTOUCHED);
    const underWay = quest.visit && (yield* this.doorInto(quest.visit, packed));
    this.add({ packed, door: underWay, visits: 1, before: undefined, step: { orders: '' } });

    let tried = 0;
    for (const stop of this.eachStop()) {
      const { packed, door, visits } = stop;
      if ((door?.reached ?? this.atMap).get(packed) !== visits) continue;
      for (const next of door ? [door] : mapDoors) {
        if (++tried % VISITS_BETWEEN_PAUSES === 0) yield 0;
        if (tried > MOST_VISITS_TRIED || outcomes.positions > mostPositions) return { result: 'gave-up' };
        const { room } = next.entry;
        const choices = next.choices.get(influence.seenFrom(room, packed)) ?? (yield* this.explore(next, packed));
        if (choices.toTreasure !== undefined) {
          const steps = [...stepsTo(stop), { room, byMap: !door, orders: '', letters: choices.toTreasure }];
          return { result: 'solved', steps, visits: visits <= this.leastMissed ? visits : undefined };
        }
        if (!choices.isComplete) this.leastMissed = Math.min(this.leastMissed, visits + Number(room !== this.home));
        this.leaveBy(choices.exits, stop, room);
      }
      for (const { words, changes } of this.orders) {
        const waited = visits + Number(door !== undefined);
        this.add({
          packed: changed(packed, changes),
          door: undefined,
          visits: waited,
          before: stop,
          step: { orders: words },
        });
      }
    }
    return { result: Number.isFinite(this.leastMissed) ? 'gave-up' : 'unsolvable' };
  }

  /** Also gives those that are added meanwhile. */
  private *eachStop() {
    for (const layer of this.stops) yield* layer ?? [];
  }

  private leaveBy(exits: readonly Exit[], stop: Stop, room: string) {
    for (const order of this.orders) {
      const ordered = changed(stop.packed, order.changes);
      if (order.words !== '' && ordered === stop.packed) continue;
      for (const { letters, changes, door, idleVisits } of exits) {
        const packed = changed(ordered, changes);
        const visits = stop.visits + 1 + idleVisits;
        this.add({
          packed,
          door,
          visits,
          before: stop,
          step: { room, byMap: !stop.door, orders: order.words, letters },
        });
      }
    }
  }

  private add(stop: Stop) {
    const reached = stop.door?.reached ?? this.atMap;
    if ((reached.get(stop.packed) ?? Number.POSITIVE_INFINITY) <= stop.visits) return;
    reached.set(stop.packed, stop.visits);
    this.stops[stop.visits] ??= [];
    this.stops[stop.visits].push(stop);
  }

  private doorFor(entry: Entry): Door | undefined {
    if (!this.influence.rooms.has(entry.room) || this.quest.avoids?.(entry.room)) return undefined;
    const key = JSON.stringify(entry);
    if (!this.doors.has(key)) this.doors.set(key, { entry, choices: new Map(), reached: new Map() });
    return this.doors.get(key);
  }

  /** A door of its own for the visit under way, which may have begun before the castle was as it is. */
  private *doorInto({ room, arrival }: NonNullable<Quest['visit']>, packed: Packed): Task<Door | undefined> {
    if (!this.influence.rooms.has(room)) return undefined;
    const door: Door = { entry: { room }, choices: new Map(), reached: new Map() };
    yield* this.explore(door, packed, { ...arrival, found: undefined });
    return door;
  }

  private *explore(door: Door, packed: Packed, given?: RoomArrival): Task<Choices> {
    const { entry } = door;
    const level = this.castle.get(entry.room) as CastleLevel;
    const arrival = given ?? arrivalBy(entry, level, this.influence.unpack(packed));
    const { outcomes, isComplete } = yield* this.outcomes.of(level, arrival);
    const toTreasure = outcomes.find(({ found }) => found.includes(this.quest.treasure))?.letters;
    const choices = { toTreasure, exits: outcomes.flatMap((outcome) => this.exitBy(outcome)), isComplete };
    door.choices.set(this.influence.seenFrom(entry.room, packed), choices);
    return choices;
  }

  private exitBy({ letters, departure }: Outcome): Exit[] {
    if (!departure) return [];
    const door = departure.onward && this.doorFor(departure.onward);
    const idleVisits = Number(departure.onward !== undefined && !door);
    return [{ letters, changes: this.influence.changesBy(departure), door, idleVisits }];
  }
}

export const planJourney = (castle: Castle, outcomes: Outcomes, quest: Quest): Task<Plan> =>
  new Planner(castle, outcomes, quest).plan();
