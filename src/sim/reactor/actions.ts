import { playerCell, setStance } from '../pose';
import { type State, setStatus } from '../puzzle';
import { BALANCE } from './balance';
import type { Events } from './events';
import { isCracked, isFed, isOn, POWER_LINE } from './networks';
import type { Fitting, Plant } from './plant';
import { AT_TERMINAL } from './pulse';
import { isReady } from './readiness';
import { amountAt, isShut, setBlock } from './surface';
import { type Action, ITEMS, NETWORKS, REMEDIES, type Refusal, type Remedy } from './things';

interface Rule {
  refusal(plant: Plant, state: State): Refusal | undefined;
  carryOut(plant: Plant, state: State, events: Events): void;
}

const SHIELDS = ITEMS.indexOf('shield');
const FULL_POCKET = 0xff;

export const underfoot = (plant: Plant, state: State) => plant.fittingAt[playerCell(state)];

/** The robot's cell, then the four round it. */
const withinReach = (plant: Plant, state: State, place: number) =>
  place === 0 ? playerCell(state) : plant.next[playerCell(state) * 4 + place - 1];

/** The door on one side of the robot, if there is one. */
export function doorBeside(plant: Plant, state: State, direction: number): Fitting | undefined {
  const fitting = plant.fittingAt[withinReach(plant, state, direction + 1)];
  return fitting?.prop.kind === 'door' ? fitting : undefined;
}

function crackHere(plant: Plant, state: State) {
  for (const leak of plant.leaks) if (leak.face === playerCell(state) && isCracked(state, leak)) return leak;
  return undefined;
}

export const lacksPower = (plant: Plant, state: State, fitting: Fitting) =>
  (fitting.prop.kind === 'door' || fitting.prop.kind === 'terminal') && !isFed(plant, state, POWER_LINE, fitting);

function work(plant: Plant, state: State, fitting: Fitting, events: Events) {
  const { prop, at, byte } = fitting;
  if (lacksPower(plant, state, fitting)) {
    events?.push({ type: 'unpowered', what: prop.kind, at });
  } else if (prop.kind === 'supply') {
    const pocket = plant.inventory + ITEMS.indexOf(prop.item);
    state[byte]--;
    state[pocket] = Math.min(FULL_POCKET, state[pocket] + 1);
    events?.push({ type: 'took', item: prop.item, at, left: state[byte] });
  } else {
    if (prop.kind === 'terminal') setStance(state, AT_TERMINAL);
    else if (plant.inert !== (prop.kind === 'control' ? 'sprinkler' : prop.kind)) state[byte] ^= 1;
    events?.push({ type: 'worked', what: prop.kind, at, on: prop.kind === 'terminal' || isOn(state, fitting) });
  }
}

/** A remedy clears its substance from the robot's cell and the four round it, and keeps it out for a while. */
function remedyRule(remedy: Remedy): Rule {
  const substance = REMEDIES.indexOf(remedy);
  return {
    refusal(plant, state) {
      if (state[plant.inventory + substance] === 0) return 'no-remedy';
      for (let place = 0; place <= 4; place++) {
        const cell = withinReach(plant, state, place);
        if (!isShut(plant, state, cell) && amountAt(plant, state, substance, cell) > 0) return undefined;
      }
      return crackHere(plant, state) ? undefined : 'wrong-place';
    },
    carryOut(plant, state, events) {
      const event = events && { type: 'remedied' as const, remedy, cells: [] as (typeof plant.points)[number][] };
      state[plant.inventory + substance]--;
      if (plant.inert === 'remedy') return;
      for (let place = 0; place <= 4; place++) {
        const cell = withinReach(plant, state, place);
        if (isShut(plant, state, cell)) continue;
        state[plant.surface[substance] + cell] = 0;
        setBlock(plant, state, substance, cell, BALANCE.remedyPulses);
        event?.cells.push(plant.points[cell]);
      }
      if (event) events?.push(event);
    },
  };
}

export const RULES: Record<Action, Rule> = {
  work: {
    refusal(plant, state) {
      const fitting = underfoot(plant, state);
      if (!fitting || fitting.prop.kind === 'door' || fitting.prop.kind === 'reactor') return 'wrong-place';
      return fitting.prop.kind === 'supply' && !isOn(state, fitting) ? 'used-up' : undefined;
    },
    carryOut: (plant, state, events) => work(plant, state, underfoot(plant, state) as Fitting, events),
  },
  door: {
    refusal(plant, state) {
      for (let direction = 0; direction < 4; direction++) if (doorBeside(plant, state, direction)) return undefined;
      return 'wrong-place';
    },
    carryOut(plant, state, events) {
      for (let direction = 0; direction < 4; direction++) {
        const door = doorBeside(plant, state, direction);
        if (door) work(plant, state, door, events);
      }
    },
  },
  repair: {
    refusal: (plant, state) => (crackHere(plant, state) ? undefined : 'wrong-place'),
    carryOut(plant, state, events) {
      if (plant.inert === 'repair') return;
      for (let leak = crackHere(plant, state); leak; leak = crackHere(plant, state)) {
        state[leak.byte] = BALANCE.soundIntegrity;
        events?.push({ type: 'repaired', network: NETWORKS[leak.network], at: leak.at });
      }
    },
  },
  sand: remedyRule('sand'),
  mop: remedyRule('mop'),
  ice: remedyRule('ice'),
  shield: {
    refusal(plant, state) {
      if (state[plant.inventory + SHIELDS] === 0) return 'no-remedy';
      return state[plant.shield] === BALANCE.shieldEntries ? 'already-shielded' : undefined;
    },
    carryOut(plant, state, events) {
      state[plant.inventory + SHIELDS]--;
      if (plant.inert === 'shield') return;
      state[plant.shield] = BALANCE.shieldEntries;
      events?.push({ type: 'shielded' });
    },
  },
  activate: {
    refusal(plant, state) {
      if (underfoot(plant, state)?.prop.kind !== 'reactor') return 'wrong-place';
      return isReady(plant, state) ? undefined : 'not-ready';
    },
    carryOut(_plant, state, events) {
      setStatus(state, 'won');
      events?.push({ type: 'activated' });
    },
  },
};
