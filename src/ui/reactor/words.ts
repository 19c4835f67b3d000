import { emblemOf } from '../../presenter/reactor/emblems';
import { isWalling, type Point, samePoint, thingsAt } from '../../sim/grid';
import { BALANCE } from '../../sim/reactor/balance';
import type { ReactorEvent } from '../../sim/reactor/events';
import type { SurfaceCell } from '../../sim/reactor/surface';
import type { Action, PlantPlan, Refusal } from '../../sim/reactor/things';
import type { Offer, PlantView, PropView } from '../../sim/reactor/view';
import { capital, plural } from '../kit/words';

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

/** The outcomes that everybody is told of, most urgent first. */
const HEADLINES: readonly ReactorEvent['type'][] = [
  'refused',
  'meltdown-looming',
  'unpowered',
  'ready',
  'unready',
  'stepped',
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
    case 'meltdown':
      return 'meltdown: fire reached the reactor';
    case 'destroyed':
      return event.by === 'heat' ? 'the robot melted on a hot floor' : 'the robot was fried on a live floor';
    case 'activated':
      return 'the reactor starts';
    default:
      return undefined;
  }
}

const sentences = (events: readonly ReactorEvent[]) =>
  [...new Set(events.flatMap((event) => sentence(event) ?? []))].map((words) => `${capital(words)}.`);

export const narrate = (events: readonly ReactorEvent[]) => sentences(events).slice(-8).join(' ');

export const outcomeLine = (events: readonly ReactorEvent[]) =>
  sentences(HEADLINES.flatMap((type) => events.filter((event) => event.type === type)))
    .slice(0, 3)
    .join(' ');

function describeProp(plan: PlantPlan, { prop, on, unpowered, left, feeds }: PropView): string {
  const power = unpowered ? ', no power' : '';
  switch (prop.kind) {
    case 'source':
      return `${prop.network} source: ${on ? 'on' : 'off'}`;
    case 'valve':
      return `${prop.network} valve: ${on ? 'open' : 'closed'}`;
    case 'consumer':
      if (!on) return `${feeds.map(({ network }) => network).join(' and ')} consumer: switched off`.trim();
      return `consumer: ${feeds.map(({ network, state }) => `${network} ${state}`).join(', ') || 'on no network'}`;
    case 'control':
      return `control for the ${emblemOf(plan, prop.link)} sprinkler: ${on ? 'on' : 'off'}`;
    case 'sprinkler':
      return `${emblemOf(plan, prop.link)} sprinkler: facing ${prop.face}, ${on ? 'spraying' : 'dry'}`;
    case 'door':
      return `door: ${on ? 'open' : 'shut'}${power}`;
    case 'terminal':
      return `terminal: ${on ? 'on' : 'off'}${power}`;
    case 'supply':
      return `supply of ${prop.item}: ${left} left`;
    default:
      return `reactor control: ${on ? 'ready' : 'not ready'}`;
  }
}

function describeSurface({ fuel, water, heat, charge, burning, danger, remedies }: SurfaceCell): string[] {
  const rings = (amount: number) => plural(Math.ceil(amount / BALANCE.ring), 'ring');
  const parts = [
    danger && `unsafe: ${danger === 'heat' ? 'hot' : 'live'}`,
    water > 0 && `water, ${rings(water)} deep`,
    fuel > 0 && `${burning ? 'burning ' : ''}fuel, ${rings(fuel)} deep`,
    heat > 0 && `heat ${heat}`,
    charge > 0 && `charge ${charge}`,
    ...remedies.map(({ remedy, pulses }) => `${remedy} for ${plural(pulses, 'pulse')}`),
  ];
  return parts.filter((part) => typeof part === 'string');
}

/** The inspector's line. It reads only the view, which holds nothing buried unless a terminal is on. */
export function describeCell(plan: PlantPlan, view: PlantView, at: Point): string {
  const isHere = (thing: { at: Point }) => samePoint(thing.at, at);
  const leaks = view.leaks.filter((leak) => isHere(leak) || samePoint(leak.face, at));
  const parts = [
    ...view.props.filter(isHere).map((prop) => describeProp(plan, prop)),
    ...leaks.map(
      ({ network, cracked, leaking }) => `${network} leak: ${leaking ? 'running' : cracked ? 'cut off' : 'mended'}`,
    ),
    ...view.surface.filter(isHere).flatMap(describeSurface),
    ...view.pipes.filter(isHere).map(({ network, flowing, readings }) => {
      const gauge =
        readings &&
        `${readings.amount > 0 ? 'full' : 'empty'}, ${network === 'power' ? 'voltage' : 'pressure'} ${readings.intensity} of ${BALANCE.sourceIntensity}, integrity ${readings.integrity}%`;
      return `${network} line: ${gauge ?? (flowing ? 'flowing' : 'still')}`;
    }),
  ];
  const ground = thingsAt(plan, at).find(isWalling)?.kind;
  return (parts.length > 0 && !ground ? parts : [...parts, ground ?? 'floor'])
    .map((part) => `${capital(part)}.`)
    .join(' ');
}
