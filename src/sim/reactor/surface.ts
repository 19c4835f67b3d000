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

/** The floor cells that hold anything, in reading order. */
export function viewSurface(plant: Plant, state: State): SurfaceCell[] {
  const cells: SurfaceCell[] = [];
  for (let cell = 1; cell < plant.cellCount; cell++) {
    const [fuel, water, heat, charge] = plant.surface.map((first) => state[first + cell]);
    if (fuel + water + heat + charge + state[plant.blocks + cell] === 0) continue;
    const remedies = REMEDIES.map((remedy, substance) => ({
      remedy,
      pulses: blockAt(plant, state, substance, cell),
    })).filter(({ pulses }) => pulses > 0);
    const isSeeping = plant.leaks.some(
      (leak) => leak.face === cell && leak.network === FUEL_LINE && isLeaking(plant, state, leak),
    );
    const burning = (fuel > 0 || isSeeping) && heat >= BALANCE.flameHeat;
    cells.push({
      at: plant.points[cell],
      fuel,
      water,
      heat,
      charge,
      burning,
      danger: dangerAt(plant, state, cell),
      remedies,
    });
  }
  return cells;
}
