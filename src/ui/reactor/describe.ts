import { emblemOf } from '../../presenter/reactor/emblems';
import { isWalling, type Point, thingsAt } from '../../sim/grid';
import { BALANCE } from '../../sim/reactor/balance';
import { viewCell } from '../../sim/reactor/cell-view';
import type { SurfaceCell } from '../../sim/reactor/surface';
import type { PlantPlan } from '../../sim/reactor/things';
import type { PlantView, PropView } from '../../sim/reactor/view';
import { capital, plural } from '../kit/words';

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
  const here = viewCell(view, at);
  const parts = [
    ...here.props.map((prop) => describeProp(plan, prop)),
    ...here.leaks.map(
      ({ network, cracked, leaking }) =>
        `${network} leak: ${leaking ? 'running' : cracked ? 'cut off, still cracked' : 'mended'}`,
    ),
    ...here.surface.flatMap(describeSurface),
    ...here.pipes.map(({ network, flowing, readings }) => {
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
