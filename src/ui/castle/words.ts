import type { CastleEvent } from '../../sim/castle/events';
import { stairsBehind } from '../../sim/castle/passages';
import type { RoomPuzzle } from '../../sim/castle/puzzle';
import type { Thing } from '../../sim/castle/things';
import { viewRoom } from '../../sim/castle/view';
import { FACINGS, findAll, OFFSETS, type Point, samePoint, thingsAt } from '../../sim/grid';
import type { State } from '../../sim/puzzle';
import { capital, spoken } from '../kit/words';

const VERBS = { walk: 'moved', push: 'pushed', carry: 'carried', swing: 'swung', knock: 'knocked' };

const wayOf = (from: Point, to: Point) =>
  FACINGS[OFFSETS.findIndex((offset) => samePoint(offset, [to[0] - from[0], to[1] - from[1]]))] ?? 'round';

/** A shut secret door must sound as much like a wall as it looks. */
const obstacle = (kind: string) => (kind === 'secret-door' || kind === 'outside' ? 'wall' : spoken(kind));

function sentence(event: CastleEvent): string | undefined {
  switch (event.type) {
    case 'moved':
      return event.what === 'player'
        ? `stepped ${wayOf(event.from, event.to)}`
        : `${spoken(event.what)} ${VERBS[event.why]} ${wayOf(event.from, event.to)}`;
    case 'turned':
      return `facing ${event.facing}`;
    case 'bumped':
      return `blocked by ${obstacle(event.blocker)}`;
    case 'swing-blocked':
      return `swing stopped by ${obstacle(event.blocker)}`;
    case 'grabbed':
      return `holding ${spoken(event.what)}`;
    case 'released':
      return 'let go';
    case 'collected':
    case 'cooked':
      return `${spoken(event.what)} ${event.type}`;
    case 'smashed':
      return `${spoken(event.what)} smashed${event.spilled ? `, leaving ${spoken(event.spilled.kind)}` : ''}`;
    case 'combined':
      return 'the keys became a green key';
    case 'rang':
      return `bell rung ${event.on ? 'on' : 'off'}`;
    case 'sank':
      return 'it sank and made a bridge';
    case 'plate-pressed':
    case 'plate-released':
      return spoken(event.type);
    case 'door-opened':
    case 'door-closed':
      return `${spoken(event.door)} ${event.type.slice('door-'.length)}`;
    case 'level-transition':
      return `took the ${spoken(event.stairs.kind)}`;
    case 'solved':
      return 'every box is on a goal';
    default:
      return undefined;
  }
}

export const narrate = (events: readonly CastleEvent[]) =>
  events
    .flatMap((event) => sentence(event) ?? [])
    .slice(-8)
    .map((words) => `${capital(words)}.`)
    .join(' ');

/** What is on a cell, topmost first. */
export function describeCell({ room }: RoomPuzzle, state: State, at: Point): string {
  const view = viewRoom(room, state);
  const isIn = (points: readonly Point[]) => points.some((point) => samePoint(point, at));
  const shutSecrets = findAll(room.plan, 'secret-door').filter(
    (door) => !view.openDoors.some((open) => samePoint(open, door.at)),
  );
  if (shutSecrets.some((door) => isIn(stairsBehind(room.plan, door.at)))) return 'Wall.';
  const fixture = (thing: Thing): string | undefined => {
    const group = 'group' in thing && thing.group ? `, group ${thing.group}` : '';
    const gateState = isIn(view.openDoors) ? 'open' : 'shut';
    if (thing.kind === 'water') return isIn(view.bridges) ? 'bridge' : 'water';
    if (thing.kind === 'secret-door') return gateState === 'open' ? 'secret passage' : 'wall';
    if (thing.kind === 'gate') return `${gateState} gate${group}, opens ${spoken(thing.opens ?? 'while-pressed')}`;
    if (thing.kind === 'plate') return `${thing.heavy ? 'heavy ' : ''}plate${group}`;
    if (thing.kind === 'bell') return `bell, ${isIn(view.ringingBells) ? 'on' : 'off'}${group}`;
    if (thing.kind === 'cauldron') {
      const wants = view.cauldrons
        .find((pot) => samePoint(pot.at, at))
        ?.stillWants.map(spoken)
        .join(' and ');
      return `cauldron, ${wants ? `wanting ${wants}` : 'full'}${group}`;
    }
    if (thing.kind.startsWith('door-')) return `${gateState} ${spoken(thing.kind)}`;
    return ['wall', 'outside', 'low-wall', 'goal', 'stairs-down', 'stairs-up'].includes(thing.kind)
      ? spoken(thing.kind)
      : undefined;
  };
  const piece = view.pieces.find((each) => samePoint(each.at, at))?.type;
  const parts = [
    samePoint(view.player.at, at) && 'you',
    piece && `${spoken(piece.kind)}${piece.contents ? ' with something inside' : ''}`,
    ...thingsAt(room.plan, at).map(fixture).reverse(),
  ];
  return `${capital(parts.filter(Boolean).join(' on ') || 'floor')}.`;
}
