import type { State } from '../puzzle';
import { BALANCE } from './balance';
import { type Fitting, type Leak, NONE, type Plant } from './plant';
import { NETWORKS } from './things';

export const FUEL_LINE = NETWORKS.indexOf('fuel');
export const WATER_MAIN = NETWORKS.indexOf('water');
export const POWER_LINE = NETWORKS.indexOf('power');

const CUT = 0xff;

export const isOn = (state: State, fitting: Fitting) => state[fitting.byte] !== 0;

export const isCracked = (state: State, leak: Leak) => state[leak.byte] < BALANCE.leaksBelow;

/** Whether an open path joins a network cell to an enabled source. */
export const isJoined = (plant: Plant, state: State, network: number, pipe: number) =>
  state[plant.pipework[network].first + pipe] > 0;

export const intensityAt = (plant: Plant, state: State, network: number, pipe: number) =>
  Math.max(0, state[plant.pipework[network].first + pipe] - 1);

export const isFed = (plant: Plant, state: State, network: number, fitting: Fitting) =>
  intensityAt(plant, state, network, fitting.pipes[network]) > 0;

export const isLeaking = (plant: Plant, state: State, leak: Leak) =>
  isCracked(state, leak) && intensityAt(plant, state, leak.network, leak.pipe) > 0;

export const isSpraying = (plant: Plant, state: State, sprinkler: Fitting) =>
  isOn(state, sprinkler) && isFed(plant, state, WATER_MAIN, sprinkler);

export const isProducing = (plant: Plant, state: State, network: number, consumer: Fitting) =>
  isOn(state, consumer) && intensityAt(plant, state, network, consumer.pipes[network]) >= BALANCE.consumerNeeds;

/** Works out what flows where. It keeps its own scratch space, so that a pulse allocates nothing. */
export class Networks {
  /** What it costs to flow on from each cell, or `CUT` at a closed valve. */
  private readonly debts: Uint8Array;
  private readonly queue: Uint16Array;

  constructor(private readonly plant: Plant) {
    const cells = Math.max(...plant.pipework.map(({ points }) => points.length));
    this.debts = new Uint8Array(cells);
    // A cell is queued each time its intensity rises.
    this.queue = new Uint16Array(cells * (BALANCE.sourceIntensity + 1));
  }

  propagate(state: State) {
    for (let network = 0; network < NETWORKS.length; network++) {
      this.noteDebts(state, network);
      if (this.plant.inert === 'starve') this.floodWithoutStarving(state, network);
      else this.flood(state, network);
    }
  }

  /** Consumers and the reactor keep the best supply that they have had. */
  private floodWithoutStarving(state: State, network: number) {
    const { consumers, core, pipework } = this.plant;
    const bytes = [...consumers, ...(core ? [core] : [])].map(({ pipes }) => pipework[network].first + pipes[network]);
    const had = bytes.map((byte) => state[byte]);
    this.flood(state, network);
    for (const [index, byte] of bytes.entries()) state[byte] = Math.max(state[byte], had[index]);
  }

  private noteDebts(state: State, network: number) {
    const { plant, debts } = this;
    debts.fill(0);
    for (const leak of plant.leaks) {
      if (leak.network === network && isCracked(state, leak)) debts[leak.pipe] += BALANCE.leakDebt;
    }
    for (const sprinkler of plant.sprinklers) {
      if (network === WATER_MAIN && isOn(state, sprinkler)) debts[sprinkler.pipes[network]] += BALANCE.sprinklerDebt;
    }
    for (const valve of plant.valves) {
      if (valve.prop.network === NETWORKS[network] && !isOn(state, valve)) debts[valve.pipes[network]] = CUT;
    }
    debts[NONE] = CUT;
  }

  /** Each cell gets the intensity of its best path: the source's, less the debts on the way. */
  private flood(state: State, network: number) {
    const { plant, debts, queue } = this;
    const { first, next, points } = plant.pipework[network];
    state.fill(0, first, first + points.length);
    let queued = 0;
    for (const source of plant.sources) {
      const pipe = source.pipes[network];
      if (source.prop.network !== NETWORKS[network] || !isOn(state, source) || debts[pipe] === CUT) continue;
      state[first + pipe] = BALANCE.sourceIntensity + 1;
      queue[queued++] = pipe;
    }
    for (let taken = 0; taken < queued; taken++) {
      const pipe = queue[taken];
      const onward = Math.max(1, state[first + pipe] - debts[pipe]);
      for (let direction = 0; direction < 4; direction++) {
        const to = next[pipe * 4 + direction];
        if (debts[to] === CUT || state[first + to] >= onward) continue;
        state[first + to] = onward;
        queue[queued++] = to;
      }
    }
  }
}
