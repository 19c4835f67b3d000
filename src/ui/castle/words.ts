import { EMBLEM_NAMES, emblemsIn } from '../../presenter/castle/emblems';
import { isGolden, type Neighbour, type Neighbours, ROPE_EMBLEMS, showsRope } from '../../presenter/castle/neighbours';
import { coilStriking } from '../../sim/castle/arcs';
import { findPiece, heldCell } from '../../sim/castle/board';
import type { CastleEvent } from '../../sim/castle/events';
import { stairsBehind } from '../../sim/castle/passages';
import { ROBOT } from '../../sim/castle/piece-types';
import type { RoomPuzzle } from '../../sim/castle/puzzle';
import { isRope, POWER, type RoomPlan, type Stairs, type Thing, type Treasure } from '../../sim/castle/things';
import { viewRoom } from '../../sim/castle/view';
import { FACINGS, findAll, OFFSETS, type Point, samePoint, stepsBetween, thingsAt } from '../../sim/grid';
import type { State } from '../../sim/puzzle';
import { capital, spoken } from '../kit/words';

const VERBS = { walk: 'moved', push: 'pushed', carry: 'carried', swing: 'swung', knock: 'knocked' };

const wayOf = (from: Point, to: Point) =>
  FACINGS[OFFSETS.findIndex((offset) => samePoint(offset, [to[0] - from[0], to[1] - from[1]]))] ?? 'round';

/** A shut secret door must sound as much like a wall as it looks. */
const OBSTACLES: Record<string, string> = { 'secret-door': 'wall', outside: 'wall', player: 'him' };
const WITH_EMBLEMS = ['gate', 'plate', 'socket', 'bell', 'cauldron'];

/** A thing on a cell as it is drawn: "star gate". One on a rope has only its kind, as the rope is named apart. */
function nameAt(plan: RoomPlan, at: Point, kind: string): string {
  const thing = WITH_EMBLEMS.includes(kind) && thingsAt(plan, at).find((each) => each.kind === kind);
  const emblem = thing && emblemsIn(plan).get('group' in thing ? thing.group : undefined);
  return emblem ? `${EMBLEM_NAMES[emblem]} ${kind}` : spoken(kind);
}

const WHEREABOUTS = { up: 'above', down: 'below', left: 'on this floor', right: 'on this floor' };

const placeName = ({ id, title, way }: Neighbour) =>
  id === undefined ? 'somewhere unknown' : [`room ${id}`, title, way && WHEREABOUTS[way]].filter(Boolean).join(', ');

const leadingTo = (to: string | undefined, neighbours: Neighbours) =>
  to === undefined ? '' : ` to ${placeName(neighbours.room(to))}`;

const stairsName = ({ kind, ramp, to }: Stairs, neighbours: Neighbours) =>
  ramp ? `${spoken(kind).replace('stairs', 'ramp')}${leadingTo(to, neighbours)}` : spoken(kind);

/** A treasure's name within a sentence, and standing alone. */
export const treasureName = ({ id, title }: Treasure) => title ?? spoken(id);
export const treasureTitle = ({ id, title }: Pick<Treasure, 'id' | 'title'>) => title ?? capital(spoken(id));

/** A rope goes by its emblem, as it does on the board: its name might tell where a secret is. */
function ropeName(group: string, isActive: boolean, neighbours: Neighbours) {
  if (group === POWER) return `wired to the reactor, which is ${isActive ? 'running' : 'off'}`;
  const ends = neighbours.endsOf(group).map(placeName).join(' and to ');
  const rope = `${isGolden(group) ? 'gold ' : ''}${ROPE_EMBLEMS[neighbours.emblemOf(group)]} rope`;
  return `${isActive ? 'taut' : 'slack'} ${rope}${ends && ` to ${ends}`}`;
}

const IN_ARC = 'the robot is stuck in the arc until it is moved or shielded';

/** Why the robot can take no step at all, if it cannot. */
export function whyStuck({ room }: RoomPuzzle, state: State): string | undefined {
  const cell = findPiece(room, state, ROBOT);
  if (cell < 0) return undefined;
  if (cell === heldCell(room, state)) return 'the robot cannot walk while he holds it';
  return coilStriking(room, state, cell) < 0 ? undefined : IN_ARC;
}

/** The words for a refusal that the picture alone does not explain, or for the robot walking into one. */
export function explanation(event: CastleEvent, stuck: string | undefined): string | undefined {
  if (event.type === 'shocked') return 'that would leave him in the arc';
  if (event.type === 'waited')
    return `the stairs wait until ${event.who === 'robot' ? 'he is beside the robot' : 'the robot is beside him'}`;
  if (event.type === 'arced') return event.strikes === 'robot' && stuck === IN_ARC ? stuck : undefined;
  return event.type === 'balked' ? stuck : undefined;
}

function sentence(event: CastleEvent, plan: RoomPlan, neighbours: Neighbours): string | undefined {
  const obstacle = (kind: string, at: Point) => OBSTACLES[kind] ?? nameAt(plan, at, kind);
  switch (event.type) {
    case 'moved':
      return event.what === 'player'
        ? `stepped ${wayOf(event.from, event.to)}`
        : `${spoken(event.what)} ${VERBS[event.why]} ${wayOf(event.from, event.to)}`;
    case 'turned':
      return `facing ${event.facing}`;
    case 'bumped':
      return `blocked by ${obstacle(event.blocker, event.at)}`;
    case 'balked':
      return `robot blocked by ${obstacle(event.blocker, event.at)}`;
    case 'tower-moved':
      return `tower carried ${wayOf(event.from, event.to)}`;
    case 'plugged':
    case 'unplugged':
      return `${nameAt(plan, event.at, 'socket')} ${event.type}`;
    case 'arced':
      return `arc now strikes ${obstacle(event.strikes, event.end)}`;
    case 'swing-blocked':
      return `swing stopped by ${obstacle(event.blocker, event.at)}`;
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
      return `${nameAt(plan, event.at, 'bell')} rung ${event.on ? 'on' : 'off'}`;
    case 'sank':
      return 'it sank and made a bridge';
    case 'plate-pressed':
    case 'plate-released':
      return `${nameAt(plan, event.at, 'plate')} ${event.type.slice('plate-'.length)}`;
    case 'door-opened':
    case 'door-closed':
      return `${nameAt(plan, event.at, event.door)} ${event.type.slice('door-'.length)}`;
    case 'fell':
      return `${spoken(event.what)} fell down the hole${leadingTo(event.hole.to, neighbours)}`;
    case 'found':
      return `found a treasure: ${treasureName(event.treasure)}`;
    case 'level-transition': {
      const { stairs, cargo } = event;
      const load = cargo && `, ${neighbours.isBarred(stairs.to) ? 'leaving' : 'with'} the ${spoken(cargo)}`;
      return `took the ${stairsName(stairs, neighbours)}${load ?? ''}`;
    }
    case 'solved':
      return 'every box is on a goal';
    default:
      return undefined;
  }
}

export const narrate = ({ room }: RoomPuzzle, events: readonly CastleEvent[], neighbours: Neighbours, stuck?: string) =>
  events
    .flatMap((event) => explanation(event, stuck) ?? sentence(event, room.plan, neighbours) ?? [])
    .slice(-8)
    .map((words) => `${capital(words)}.`)
    .join(' ');

/** What is on a cell, topmost first. */
export function describeCell({ room }: RoomPuzzle, state: State, at: Point, neighbours: Neighbours): string {
  const view = viewRoom(room, state);
  const isIn = (points: readonly Point[]) => points.some((point) => samePoint(point, at));
  const shutSecrets = findAll(room.plan, 'secret-door').filter(
    (door) => !view.openDoors.some((open) => samePoint(open, door.at)),
  );
  if (shutSecrets.some((door) => isIn(stairsBehind(room.plan, door.at)))) return 'Wall.';
  const fixture = (thing: Thing): string | undefined => {
    const name = nameAt(room.plan, at, thing.kind);
    const rope =
      'group' in thing && isRope(thing.group)
        ? `, ${ropeName(thing.group, view.ropes.includes(thing.group), neighbours)}`
        : '';
    const gateState = isIn(view.openDoors) ? 'open' : 'shut';
    if (thing.kind === 'water') return isIn(view.bridges) ? 'bridge' : 'water';
    if (thing.kind === 'secret-door')
      return `${gateState === 'open' ? 'secret passage' : 'wall'}${showsRope(thing) ? rope : ''}`;
    if (thing.kind === 'gate') return `${gateState} ${name}${rope}, opens ${spoken(thing.opens ?? 'while-pressed')}`;
    if (thing.kind === 'plate') return `${thing.heavy ? 'heavy ' : ''}${name}${rope}`;
    if (thing.kind === 'socket') return `${name}${rope}`;
    if (thing.kind === 'coil') return `coil, facing ${thing.facing ?? 'down'}`;
    if (thing.kind === 'bell') return `${name}, ${isIn(view.ringingBells) ? 'on' : 'off'}${rope}`;
    if (thing.kind === 'cauldron') {
      const wants = view.cauldrons
        .find((pot) => samePoint(pot.at, at))
        ?.stillWants.map(spoken)
        .join(' and ');
      return `${name}, ${wants ? `wanting ${wants}` : 'full'}${rope}`;
    }
    if (thing.kind.startsWith('door-')) return `${gateState} ${name}`;
    if (thing.kind === 'hole') return `hole${leadingTo(thing.to, neighbours)}`;
    if (thing.kind === 'trigger' && isRope(thing.group)) return `slab that wants a ${spoken(thing.wants)}${rope}`;
    if (thing.kind === 'landing') return `landing for what falls from ${neighbours.above(thing.id)?.id ?? 'above'}`;
    if (thing.kind === 'treasure')
      return view.found.includes(thing.id) ? undefined : `treasure: ${treasureName(thing)}`;
    if (thing.kind === 'stairs-down' || thing.kind === 'stairs-up')
      return `${stairsName(thing, neighbours)}${thing.ramp && neighbours.isBarred(thing.to) ? ', barred to cargo until that room is solved' : ''}`;
    return ['wall', 'outside', 'low-wall', 'goal'].includes(thing.kind) ? spoken(thing.kind) : undefined;
  };
  const piece = view.pieces.find((each) => samePoint(each.at, at))?.type;
  const parts = [
    samePoint(view.player.at, at) && 'you',
    piece && `${spoken(piece.kind)}${piece.contents ? ' with something inside' : ''}`,
    ...thingsAt(room.plan, at).map(fixture).reverse(),
  ];
  const isInArc = view.arcs.some(
    ({ coil, end }) =>
      !samePoint(coil, at) && stepsBetween(coil, at) + stepsBetween(at, end) === stepsBetween(coil, end),
  );
  return `${capital(parts.filter(Boolean).join(' on ') || 'floor')}${isInArc ? ': in an arc' : ''}.`;
}
