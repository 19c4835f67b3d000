import type { CastleEvent } from '../../sim/castle/events';
import type { RoomPuzzle } from '../../sim/castle/puzzle';
import { GROUNDS } from '../../sim/castle/room';
import { PIECES } from '../../sim/castle/things';
import { viewRoom } from '../../sim/castle/view';
import { type Grid, indexAt, isOneOf, type Kinded } from '../../sim/grid';
import type { State } from '../../sim/puzzle';

export function reportRoom({ room }: RoomPuzzle, state: State, events: readonly CastleEvent[]) {
  const { player, pieces, bridges, openDoors, arcs, counters } = viewRoom(room, state);
  const lastTurn = events.findLast((event) => event.type === 'turned');
  return {
    player: { ...player, facing: lastTurn?.facing ?? player.facing },
    objects: pieces.map(({ type, at }) => ({ kind: type.kind, at })),
    bridges,
    openDoors,
    ...(arcs.length > 0 && { arcs }),
    counters,
  };
}

/** The room as it would be drawn now: pieces where they stand, and bridges, open doors and found treasures as floor. */
export function roomNow({ room }: RoomPuzzle, state: State): Grid {
  const { plan } = room;
  const { player, pieces, bridges, openDoors, found } = viewRoom(room, state);
  const cleared = new Set([...bridges, ...openDoors].map((at) => indexAt(plan, at)));
  const cells: Kinded[][] = plan.cells.map((things, index) =>
    things
      .map((thing) => (thing.kind === 'treasure' ? { kind: thing.kind, id: thing.id } : thing))
      .filter(
        (thing) =>
          !isOneOf([...PIECES, 'player', 'spawn'], thing.kind) &&
          !(thing.kind in GROUNDS && cleared.has(index)) &&
          !(thing.kind === 'treasure' && found.includes(thing.id)),
      ),
  );
  for (const { type, at } of pieces) cells[indexAt(plan, at)].push({ kind: type.kind });
  cells[indexAt(plan, player.at)].push({ kind: 'player' });
  return { width: plan.width, height: plan.height, cells };
}
