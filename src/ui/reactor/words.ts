import { emblemOf } from '../../presenter/reactor/emblems';
import type { Point } from '../../sim/grid';
import { BALANCE } from '../../sim/reactor/balance';
import { withoutMendedStops } from '../../sim/reactor/causes';
import type { ReactorEvent } from '../../sim/reactor/events';
import type { Plant } from '../../sim/reactor/plant';
import { sprinklersOf } from '../../sim/reactor/reach';
import type { Action, Refusal } from '../../sim/reactor/things';
import type { Offer } from '../../sim/reactor/view';
import { capital, listed } from '../kit/words';

const WRONG_PLACE: Record<Action, string> = {
  work: 'stand on a valve, switch, terminal or supply to work it',
  door: 'stand beside a door to work it',
  repair: 'stand at a leak to repair it',
  sand: 'there is no fuel here for the sand',
  mop: 'there is no water here to mop',
  ice: 'there is no heat here for the ice',
  shield: '',
  activate: 'stand on the reactor control to activate it',
};

export function refusalWords(action: Action, reason: Refusal): string {
  const words = {
    'wrong-place': WRONG_PLACE[action],
    'no-remedy': `you have no ${action}: fetch some from its supply`,
    'used-up': 'this supply is used up',
    'not-ready': 'the reactor is not ready: see what it lacks, above',
    'already-shielded': 'your shield is still whole',
  };
  return `${capital(words[reason])}.`;
}

/** What pressing an action would do here. */
export function offerLabel({ action, target }: Offer): string {
  if (!target) return capital(action);
  const { prop, on, unpowered } = target;
  if (unpowered) return `Dead ${prop.kind}`;
  if (prop.kind === 'terminal') return 'Use terminal';
  if (prop.kind === 'supply') return `Take ${prop.item}`;
  if (prop.kind === 'valve' || prop.kind === 'door') return `${on ? 'Close' : 'Open'} ${prop.kind}`;
  return `Switch ${on ? 'off' : 'on'}`;
}

export const placeWords = ([x, y]: Point) => `column ${x + 1}, row ${y + 1}`;

function workWords(plant: Plant, { prop }: NonNullable<Offer['target']>): string {
  if (prop.kind === 'valve' || prop.kind === 'source')
    return `this ${prop.kind}, and the ${plant.plan.hidden ? 'buried ' : ''}${prop.network} line beyond it`;
  if (prop.kind !== 'control') return `this ${prop.kind}`;
  const places = sprinklersOf(plant, prop.link).map(({ at }) => placeWords(at));
  return `the ${emblemOf(plant.plan, prop.link)} sprinkler, at ${listed(places)}`;
}

const ROUND_THE_ROBOT = 'this cell and the four round it';
const REACHES: Record<Exclude<Action, 'work'>, string> = {
  door: 'each door beside the robot',
  repair: 'the leak here, and not what it has spilt',
  sand: `fuel on ${ROUND_THE_ROBOT}`,
  mop: `water on ${ROUND_THE_ROBOT}`,
  ice: `heat on ${ROUND_THE_ROBOT}`,
  shield: `the robot, for ${BALANCE.shieldEntries} hot cells`,
  activate: 'the reactor',
};

/** What an action acts on, or why it cannot be taken. */
export function reachWords(plant: Plant, offer: Offer): string {
  const { action, refusal, target } = offer;
  if (refusal) return refusalWords(action, refusal);
  return `${offerLabel(offer)}: acts on ${action === 'work' ? target && workWords(plant, target) : REACHES[action]}.`;
}

/** The outcomes that everybody is told of, most urgent first. */
const HEADLINES: readonly ReactorEvent['type'][] = [
  'refused',
  'meltdown-looming',
  'unpowered',
  'ready',
  'unready',
  'stepped',
  'repaired',
  'leak-stopped',
  'leak-started',
  'supply-lost',
  'supply-gained',
];

function sentence(event: ReactorEvent): string | undefined {
  switch (event.type) {
    case 'moved':
      return `stepped ${event.toward}`;
    case 'bumped':
      return 'blocked';
    case 'refused':
      return refusalWords(event.action, event.reason).slice(0, -1);
    case 'worked':
      return `${event.what} ${event.what === 'valve' || event.what === 'door' ? (event.on ? 'opened' : 'closed') : event.on ? 'on' : 'off'}`;
    case 'unpowered':
      return `the ${event.what} has no power, and a pulse went by`;
    case 'took':
      return `took ${event.item}`;
    case 'repaired':
      return `${event.network} leak mended`;
    case 'remedied':
      return `${event.remedy} used`;
    case 'shielded':
      return 'shield on';
    case 'shield-worn':
      return `shield good for ${event.left} more`;
    case 'leak-started':
    case 'leak-stopped':
      return `${event.network} leak ${event.type === 'leak-started' ? 'running' : 'cut off'}`;
    case 'supply-gained':
    case 'supply-lost':
      return `${event.network} supply ${event.type === 'supply-gained' ? 'regained' : 'lost'}`;
    case 'stepped':
      if (event.reactions.conducted.length > 0) return 'a puddle is live';
      return event.reactions.ignited.length > 0 ? 'fuel is alight' : undefined;
    case 'ready':
    case 'unready':
      return `the reactor is ${event.type === 'ready' ? 'ready' : 'no longer ready'}`;
    case 'meltdown-looming':
      return 'meltdown next pulse';
    case 'activated':
      return 'the reactor starts';
    default:
      return undefined;
  }
}

const sentences = (events: readonly ReactorEvent[]) =>
  [...new Set(events.flatMap((event) => sentence(event) ?? []))].map((words) => `${capital(words)}.`);

export const narrate = (events: readonly ReactorEvent[]) => sentences(withoutMendedStops(events)).slice(-8).join(' ');

export function outcomeLine(batch: readonly ReactorEvent[]): string {
  const events = withoutMendedStops(batch);
  return sentences(HEADLINES.flatMap((type) => events.filter((event) => event.type === type)))
    .slice(0, 3)
    .join(' ');
}
