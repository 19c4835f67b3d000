import type { Point } from '../grid';
import type { State } from '../puzzle';
import { BALANCE } from './balance';
import { FUEL_LINE, isLeaking } from './networks';
import { NONE, type Plant } from './plant';
import { REMEDIES, type Remedy, SUBSTANCES } from './things';

export const FUEL = SUBSTANCES.indexOf('fuel');
export const WATER = SUBSTANCES.indexOf('water');
export const HEAT = SUBSTANCES.indexOf('heat');
export const CHARGE = SUBSTANCES.indexOf('charge');

export type Danger = 'heat' | 'charge';

export interface SurfaceCell {
  readonly at: Point;
  readonly fuel: number;
  readonly water: number;
  readonly heat: number;
  readonly charge: number;
  readonly burning: boolean;
  readonly danger: Danger | undefined;
  readonly remedies: readonly { readonly remedy: Remedy; readonly pulses: number }[];
}

export const amountAt = (plant: Plant, state: State, substance: number, cell: number) =>
  state[plant.surface[substance] + cell];

// A cell's block byte holds two bits for each remedy: the pulses for which it still keeps its substance out.
export const blockAt = (plant: Plant, state: State, substance: number, cell: number) =>
  (state[plant.blocks + cell] >> (substance * 2)) & 3;

export function setBlock(plant: Plant, state: State, substance: number, cell: number, pulses: number) {
  state[plant.blocks + cell] += (pulses - blockAt(plant, state, substance, cell)) << (substance * 2);
}

export function isShut(plant: Plant, state: State, cell: number): boolean {
  const fitting = plant.fittingAt[cell];
  return cell === NONE || (fitting?.prop.kind === 'door' && state[fitting.byte] === 0);
}

/** Electricity first, because no shield helps against it. */
export function dangerAt(plant: Plant, state: State, cell: number): Danger | undefined {
  const isWet = amountAt(plant, state, WATER, cell) > 0;
  if (amountAt(plant, state, CHARGE, cell) >= (isWet ? BALANCE.unsafeWetCharge : BALANCE.unsafeCharge)) return 'charge';
  return amountAt(plant, state, HEAT, cell) >= BALANCE.unsafeHeat ? 'heat' : undefined;
}

const NO_REMEDIES: SurfaceCell['remedies'] = [];

const remediesAt = (plant: Plant, state: State, cell: number) =>
  REMEDIES.map((remedy, substance) => ({ remedy, pulses: blockAt(plant, state, substance, cell) })).filter(
    ({ pulses }) => pulses > 0,
  );

/** The floor cells that hold anything, in reading order. */
export function viewSurface(plant: Plant, state: State): SurfaceCell[] {
  const seeping = new Set<number>();
  for (const leak of plant.leaks)
    if (leak.network === FUEL_LINE && isLeaking(plant, state, leak)) seeping.add(leak.face);
  const cells: SurfaceCell[] = [];
  for (let cell = 1; cell < plant.cellCount; cell++) {
    const fuel = amountAt(plant, state, FUEL, cell);
    const water = amountAt(plant, state, WATER, cell);
    const heat = amountAt(plant, state, HEAT, cell);
    const charge = amountAt(plant, state, CHARGE, cell);
    const isTreated = state[plant.blocks + cell] > 0;
    if (fuel + water + heat + charge === 0 && !isTreated) continue;
    cells.push({
      at: plant.points[cell],
      fuel,
      water,
      heat,
      charge,
      burning: heat >= BALANCE.flameHeat && (fuel > 0 || seeping.has(cell)),
      danger: dangerAt(plant, state, cell),
      remedies: isTreated ? remediesAt(plant, state, cell) : NO_REMEDIES,
    });
  }
  return cells;
}
