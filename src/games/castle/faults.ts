import { type Fault, quote } from '../../formats/input-error';
import { stockOf } from '../../sim/castle/arriving';
import { MAX_PIECE_TYPES } from '../../sim/castle/piece-types';
import { GATES, KEY_DOORS, PIECES, type RoomPlan, SIGNAL_SOURCES, type Thing, wayOn } from '../../sim/castle/things';
import { findAll, hasKind, isFloor, pointAt } from '../../sim/grid';

const OCCUPANTS = [...PIECES, 'player', 'spawn'];
export const UNDER_LANDINGS = ['water', 'low-wall', 'plate'];

function faultOnCell(things: readonly Thing[]): string | undefined {
  if (things.length < 2) return undefined;
  // A cell lists its ground first.
  const [ground, second] = things;
  const occupant = things.find(({ kind }) => OCCUPANTS.includes(kind));
  if (!isFloor(things)) return `${second.kind} cannot share a cell with ${ground.kind}`;
  if (hasKind(things, 'hole'))
    return `a hole shares its cell with nothing, and here is ${things.find(({ kind }) => kind !== 'hole')?.kind}`;
  const intruder = things
    .toSpliced(
      things.findIndex(({ kind }) => kind === 'landing'),
      1,
    )
    .find(({ kind }) => !UNDER_LANDINGS.includes(kind));
  if (hasKind(things, 'landing') && intruder) return `a landing cannot share its cell with ${intruder.kind}`;
  if (!occupant) return undefined;
  if (hasKind(things, ...KEY_DOORS, ...GATES)) return `${occupant.kind} starts in a doorway`;
  if (hasKind(things, 'bell', 'cauldron', 'coil')) return `${occupant.kind} cannot share a cell with ${ground.kind}`;
  if (hasKind(things, 'player', 'spawn') && hasKind(things, 'water', 'low-wall'))
    return `${occupant.kind} cannot stand on ${ground.kind}`;
  return occupant.kind === 'spawn' && hasKind(things, ...PIECES) ? 'a spawn must be clear to arrive on' : undefined;
}

const secondRobots = (plan: RoomPlan): Fault[] =>
  findAll(plan, 'robot')
    .slice(1)
    .map(({ at }) => ({ at, cause: 'a second robot: there is only one' }));

function crookedTower(plan: RoomPlan): Fault[] {
  const cells = findAll(plan, 'tower').map(({ at }) => at);
  const side = Math.sqrt(cells.length);
  const [left, top] = cells[0] ?? [];
  const isSquare = Number.isInteger(side) && cells.every(([x, y]) => x >= left && x < left + side && y < top + side);
  return isSquare ? [] : [{ at: cells[0], cause: 'a room’s tower must be one filled square' }];
}

export function roomFaults(plan: RoomPlan): Fault[] {
  const faults = plan.cells.flatMap((things, index): Fault[] => {
    const cause = faultOnCell(things);
    return cause ? [{ at: pointAt(plan, index), cause }] : [];
  });
  faults.push(...secondRobots(plan), ...crookedTower(plan));
  const mayHaveManyTypes = findAll(plan, ...PIECES).some(
    ({ thing }) => (thing.name ?? thing.text ?? thing.contents) !== undefined,
  );
  if (faults.length === 0 && mayHaveManyTypes && stockOf(plan).types.length > MAX_PIECE_TYPES) {
    return [
      {
        field: 'legend',
        cause: `past the limit of ${MAX_PIECE_TYPES - 1} objects that differ in kind, name, text or contents`,
      },
    ];
  }
  return faults;
}

export const hasWayOn = (plan: RoomPlan) => findAll(plan, wayOn(plan)).length > 0;

/** A chamber is made only for journeys, and has nothing to solve. */
export const isChamberPlan = (plan: RoomPlan) =>
  !hasWayOn(plan) && findAll(plan, 'stairs-down', 'stairs-up').length > 0;

/** Where a name is given a second time. */
export function repeats<Item>(items: readonly Item[], nameOf: (item: Item) => string | undefined): Item[] {
  const firsts = new Map(items.toReversed().map((item) => [nameOf(item), item]));
  return items.filter((item) => firsts.get(nameOf(item)) !== item);
}

/** What makes a room pointless without making it unplayable. `isJudgedElsewhere` excuses groups that reach out of it. */
export function roomProblems(plan: RoomPlan, isJudgedElsewhere = (_group?: string) => false): Fault[] {
  const sources = findAll(plan, ...SIGNAL_SOURCES);
  const gates = findAll(plan, ...GATES);
  const unmatched = (own: typeof sources | typeof gates, others: typeof own, lack: string) => {
    const groups = new Set(others.map(({ thing }) => thing.group));
    return own
      .filter(({ thing }) => !groups.has(thing.group) && !isJudgedElsewhere(thing.group))
      .map(({ thing, at }) => ({
        at,
        cause: `group ${quote(thing.group ?? '')} of this ${thing.kind} has no ${lack}`,
      }));
  };
  const twins = repeats(findAll(plan, 'spawn'), ({ thing }) => thing.id);
  return [
    ...unmatched(sources, gates, 'gate'),
    ...unmatched(gates, sources, 'source'),
    ...twins.map(({ thing, at }) => ({ at, cause: `a second spawn named ${quote(thing.id)}` })),
  ];
}
