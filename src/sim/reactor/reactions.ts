import type { Point } from '../grid';
import type { State } from '../puzzle';
import { BALANCE } from './balance';
import type { Reaction } from './events';
import { isLeaking, isSpraying, POWER_LINE, WATER_MAIN } from './networks';
import { NONE, type Plant } from './plant';
import { blockAt, CHARGE, FUEL, HEAT, isShut, WATER } from './surface';

/** Where a step notes its reactions, when anyone wants them. */
export type ReactionLog = Record<Reaction, Point[]> | undefined;

/**
 * One step on the floor. Each stage works out every cell's change from the surface as the stage found it,
 * so the order in which cells are visited never matters.
 */
export class Reactions {
  /** The neighbours that substances can reach during this pulse. */
  private readonly open: Uint16Array;
  /** The state as the last stage found it, and as the step did. */
  private readonly before: State;
  private readonly atStart: State;
  private readonly queue: Uint16Array;

  constructor(private readonly plant: Plant) {
    this.open = plant.next.slice();
    this.before = plant.drawn.slice();
    this.atStart = plant.drawn.slice();
    this.queue = new Uint16Array(plant.cellCount * BALANCE.arcCharge);
  }

  /** Call before the steps of a pulse: a shut door stops spreading across it. */
  noteDoors(state: State) {
    const { plant, open } = this;
    open.set(plant.next);
    for (const { cell } of plant.doors) {
      if (!isShut(plant, state, cell)) continue;
      for (let direction = 0; direction < 4; direction++) {
        open[plant.next[cell * 4 + direction] * 4 + (direction ^ 2)] = NONE;
        open[cell * 4 + direction] = NONE;
      }
    }
  }

  /** Returns whether it changed anything. If not, nor would another. */
  step(state: State, log: ReactionLog): boolean {
    const { atStart } = this;
    atStart.set(state);
    this.inject(state);
    this.letWaterAct(state, log);
    this.conduct(state, log);
    this.igniteAndSpread(state, log);
    for (let byte = this.plant.surface[0]; byte < this.plant.blocks; byte++)
      if (state[byte] !== atStart[byte]) return true;
    return false;
  }

  private raise(state: State, substance: number, cell: number, amount: number) {
    const byte = this.plant.surface[substance] + cell;
    if (cell !== NONE && amount > state[byte] && blockAt(this.plant, state, substance, cell) === 0)
      state[byte] = amount;
  }

  private inject(state: State) {
    const { plant } = this;
    const charge = plant.surface[CHARGE];
    for (let cell = 1; cell < plant.cellCount; cell++)
      state[charge + cell] = Math.max(0, state[charge + cell] - BALANCE.discharge);
    for (const leak of plant.leaks) {
      if (!isLeaking(plant, state, leak)) continue;
      const seeped = Math.min(BALANCE.deepestFuel, state[plant.surface[FUEL] + leak.face] + BALANCE.seep);
      if (leak.network === POWER_LINE) this.raise(state, CHARGE, leak.face, BALANCE.arcCharge);
      else if (leak.network === WATER_MAIN) this.raise(state, WATER, leak.face, BALANCE.gush);
      else this.raise(state, FUEL, leak.face, seeped);
    }
    for (const sprinkler of plant.sprinklers) {
      if (isSpraying(plant, state, sprinkler)) this.raise(state, WATER, sprinkler.cell, BALANCE.gush);
    }
  }

  private letWaterAct(state: State, log: ReactionLog) {
    const { cellCount, points, surface, inert } = this.plant;
    for (let cell = 1; cell < cellCount; cell++) {
      const water = state[surface[WATER] + cell];
      if (water === 0) continue;
      const fuel = state[surface[FUEL] + cell];
      const heat = state[surface[HEAT] + cell];
      const quenched = Math.max(0, heat - BALANCE.quenching);
      const evaporated = Math.min(
        water,
        BALANCE.ambientEvaporation + Math.floor(quenched / BALANCE.heatPerEvaporation),
      );
      if (inert !== 'dilute') state[surface[FUEL] + cell] = Math.max(0, fuel - BALANCE.dilution);
      if (inert !== 'quench') state[surface[HEAT] + cell] = Math.max(0, quenched - evaporated);
      if (inert !== 'evaporate') state[surface[WATER] + cell] = water - evaporated;
      if (fuel > 0) log?.diluted.push(points[cell]);
      if (heat >= BALANCE.unsafeHeat) log?.quenched.push(points[cell]);
      if (heat > 0) log?.steamed.push(points[cell]);
      if (evaporated === water) log?.dried.push(points[cell]);
    }
  }

  /** Charge crosses a whole puddle in one step, and one dry cell with most of it lost. */
  private conduct(state: State, log: ReactionLog) {
    const { plant, open, queue, atStart } = this;
    const water = plant.surface[WATER];
    const charge = plant.surface[CHARGE];
    let queued = 0;
    for (let cell = 1; cell < plant.cellCount; cell++)
      if (state[charge + cell] >= BALANCE.unsafeCharge) queue[queued++] = cell;
    for (let taken = 0; taken < queued; taken++) {
      const from = queue[taken];
      for (let direction = 0; direction < 4; direction++) {
        const to = open[from * 4 + direction];
        const isWet = state[water + to] > 0;
        const given = state[charge + from] - (isWet ? 0 : BALANCE.dryLoss);
        if (to === NONE || given <= state[charge + to] || (isWet && plant.inert === 'conduct')) continue;
        state[charge + to] = given;
        if (!isWet) continue;
        queue[queued++] = to;
        if (atStart[charge + to] < BALANCE.unsafeCharge) log?.conducted.push(plant.points[to]);
      }
    }
  }

  private igniteAndSpread(state: State, log: ReactionLog) {
    const { plant, open, before } = this;
    const fuel = plant.surface[FUEL];
    const water = plant.surface[WATER];
    const heat = plant.surface[HEAT];
    before.set(state);
    for (let cell = 1; cell < plant.cellCount; cell++) {
      let fuelNearby = 0;
      let waterNearby = 0;
      let heatNearby = 0;
      for (let direction = 0; direction < 4; direction++) {
        const other = open[cell * 4 + direction];
        fuelNearby = Math.max(fuelNearby, before[fuel + other]);
        waterNearby = Math.max(waterNearby, before[water + other]);
        heatNearby = Math.max(heatNearby, before[heat + other]);
      }
      this.raise(state, WATER, cell, Math.min(waterNearby, BALANCE.gush) - BALANCE.ring);
      const isHot = before[heat + cell] >= BALANCE.unsafeHeat;
      if (!isHot) state[heat + cell] = Math.max(0, before[heat + cell] - BALANCE.fade);
      if (before[water + cell] > 0) continue;

      if (heatNearby >= BALANCE.unsafeHeat) this.raise(state, HEAT, cell, BALANCE.warmth);
      const isLit = before[heat + cell] >= BALANCE.ignitionHeat || before[plant.surface[CHARGE] + cell] > 0;
      if (before[fuel + cell] > 0 && isLit && plant.inert !== 'ignite') {
        state[fuel + cell] -= BALANCE.burn;
        this.raise(state, HEAT, cell, BALANCE.flameHeat);
        if (!isHot) log?.ignited.push(plant.points[cell]);
      } else {
        this.raise(state, FUEL, cell, Math.min(fuelNearby, BALANCE.deepestFuel) - BALANCE.ring);
      }
    }
  }
}
