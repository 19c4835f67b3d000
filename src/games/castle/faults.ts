import { type Fault, quote } from '../../formats/input-error';
import { MAX_PIECE_TYPES } from '../../sim/castle/piece-types';
import { Room } from '../../sim/castle/room';
import { GATES, KEY_DOORS, OBJECTS, PIECES, type RoomPlan, SIGNAL_SOURCES, type Thing } from '../../sim/castle/things';
import { findAll, hasKind, isFloor, pointAt } from '../../sim/grid';

const OCCUPANTS = [...PIECES, 'player', 'spawn'];

function faultOnCell(things: readonly Thing[]): string | undefined {
  if (things.length < 2) return undefined;
  // A cell lists its ground first.
  const [ground, second] = things;
  const occupant = things.find(({ kind }) => OCCUPANTS.includes(kind));
  if (!isFloor(things)) return `${second.kind} cannot share a cell with ${ground.kind}`;
  if (!occupant) return undefined;
  if (hasKind(things, ...KEY_DOORS, ...GATES)) return `${occupant.kind} starts in a doorway`;
  if (hasKind(things, 'bell', 'cauldron')) return `${occupant.kind} cannot share a cell with ${ground.kind}`;
  if (hasKind(things, 'player', 'spawn') && hasKind(things, 'water', 'low-wall'))
    return `${occupant.kind} cannot stand on ${ground.kind}`;
  return occupant.kind === 'spawn' && hasKind(things, ...OBJECTS, 'ghost')
    ? 'a spawn must be clear to arrive on'
    : undefined;
}

export function roomFaults(plan: RoomPlan): Fault[] {
  const faults = plan.cells.flatMap((things, index): Fault[] => {
    const cause = faultOnCell(things);
    return cause ? [{ at: pointAt(plan, index), cause }] : [];
  });
  const mayHaveManyTypes = findAll(plan, ...PIECES).some(
    ({ thing }) => (thing.name ?? thing.text ?? thing.contents) !== undefined,
  );
  if (faults.length === 0 && mayHaveManyTypes && new Room(plan).pieceTypes.length - 1 > MAX_PIECE_TYPES) {
    return [
      {
        field: 'legend',
        cause: `past the limit of ${MAX_PIECE_TYPES - 1} objects that differ in kind, name, text or contents`,
      },
    ];
  }
  return faults;
}

/** What makes a room pointless without making it unplayable. */
export function roomProblems(plan: RoomPlan): Fault[] {
  const sources = findAll(plan, ...SIGNAL_SOURCES);
  const gates = findAll(plan, ...GATES);
  const unmatched = (own: typeof sources | typeof gates, others: typeof own, lack: string) => {
    const groups = new Set(others.map(({ thing }) => thing.group));
    return own
      .filter(({ thing }) => !groups.has(thing.group))
      .map(({ thing, at }) => ({
        at,
        cause: `group ${quote(thing.group ?? '')} of this ${thing.kind} has no ${lack}`,
      }));
  };
  const spawns = findAll(plan, 'spawn');
  const firsts = new Map(spawns.toReversed().map((spawn) => [spawn.thing.id, spawn]));
  const twins = spawns.filter((spawn) => firsts.get(spawn.thing.id) !== spawn);
  return [
    ...(findAll(plan, 'stairs-down').length === 0 ? [{ cause: 'there is no way to win: no stairs down' }] : []),
    ...unmatched(sources, gates, 'gate'),
    ...unmatched(gates, sources, 'source'),
    ...twins.map(({ thing, at }) => ({ at, cause: `a second spawn named ${quote(thing.id)}` })),
  ];
}
