import { DIRECTIONS, type Point } from '../grid';
import { playerCell } from '../pose';
import { type State, type Status, statusOf } from '../puzzle';
import { doorBeside, lacksPower, RULES, underfoot } from './actions';
import { BALANCE } from './balance';
import { intensityAt, isCracked, isJoined, isLeaking, isOn, isProducing, isSpraying } from './networks';
import { type Fitting, NONE, type Plant } from './plant';
import { hasTerminal } from './pulse';
import type { ReactorPuzzle } from './puzzle';
import { type Demand, demandsOf, isReady } from './readiness';
import { type SurfaceCell, viewSurface } from './surface';
import { ACTIONS, type Action, ITEMS, type Item, NETWORKS, type Network, type Prop, type Refusal } from './things';

export const FORECAST_PULSES = 3;

export interface PropView {
  readonly prop: Prop;
  readonly at: Point;
  /** Enabled, open, spraying, lit (a terminal), not used up (a supply) or ready (the reactor). */
  readonly on: boolean;
  /** True for a door or terminal that cannot be worked now. */
  readonly unpowered: boolean;
  /** What a supply has left. */
  readonly left: number;
  /** A consumer's state for each network beneath it. */
  readonly feeds: readonly { readonly network: Network; readonly state: 'disabled' | 'starved' | 'producing' }[];
}

export interface PipeView {
  readonly network: Network;
  readonly at: Point;
  readonly flowing: boolean;
  /** Only at a working terminal. */
  readonly readings?: { readonly amount: number; readonly intensity: number; readonly integrity: number };
}

/** A position as the player may know it: what is buried is left out unless a terminal is on. */
export interface PlantView {
  readonly status: Status;
  readonly robot: { readonly at: Point; readonly shield: number; readonly inventory: Record<Item, number> };
  readonly props: readonly PropView[];
  readonly leaks: readonly {
    readonly network: Network;
    readonly at: Point;
    readonly face: Point;
    readonly cracked: boolean;
    readonly leaking: boolean;
  }[];
  readonly surface: readonly SurfaceCell[];
  readonly pipes: readonly PipeView[];
  readonly terminal: boolean;
  readonly ready: boolean;
  readonly demands: readonly Demand[];
}

/** One entry of the action bar. */
export interface Offer {
  readonly action: Action;
  readonly refusal: Refusal | undefined;
  /** The prop that it would work. */
  readonly target: PropView | undefined;
}

function isLit(plant: Plant, state: State, fitting: Fitting): boolean {
  const { kind } = fitting.prop;
  if (kind === 'terminal') return hasTerminal(state) && playerCell(state) === fitting.cell;
  if (kind === 'reactor') return isReady(plant, state);
  return kind === 'sprinkler' ? isSpraying(plant, state, fitting) : isOn(state, fitting);
}

function viewProp(plant: Plant, state: State, fitting: Fitting): PropView {
  const { prop, at, pipes, byte } = fitting;
  const feeds = NETWORKS.flatMap((network, index): PropView['feeds'] => {
    if (prop.kind !== 'consumer' || pipes[index] === NONE) return [];
    return [
      {
        network,
        state: isProducing(plant, state, index, fitting) ? 'producing' : isOn(state, fitting) ? 'starved' : 'disabled',
      },
    ];
  });
  return {
    prop,
    at,
    on: isLit(plant, state, fitting),
    unpowered: lacksPower(plant, state, fitting),
    left: state[byte],
    feeds,
  };
}

function viewPipes(plant: Plant, state: State): PipeView[] {
  return plant.pipework.flatMap(({ network, points }, index) =>
    points.slice(1).map((at, place) => {
      const pipe = place + 1;
      const intensity = intensityAt(plant, state, index, pipe);
      if (!hasTerminal(state)) return { network, at, flowing: intensity > 0 };
      const leak = plant.leaks.find((each) => each.network === index && each.pipe === pipe);
      const amount = isJoined(plant, state, index, pipe) ? BALANCE.fullAmount : 0;
      return {
        network,
        at,
        flowing: intensity > 0,
        readings: { amount, intensity, integrity: leak ? state[leak.byte] : BALANCE.soundIntegrity },
      };
    }),
  );
}

/** `digUp` is for the editor, whose user may see everything. */
export function viewPlant(plant: Plant, state: State, digUp = false): PlantView {
  const inventory = Object.fromEntries(ITEMS.map((item, index) => [item, state[plant.inventory + index]])) as Record<
    Item,
    number
  >;
  return {
    status: statusOf(state),
    robot: { at: plant.points[playerCell(state)], shield: state[plant.shield], inventory },
    props: plant.fittings.map((fitting) => viewProp(plant, state, fitting)),
    leaks: plant.leaks.map((leak) => ({
      network: NETWORKS[leak.network],
      at: leak.at,
      face: leak.face === NONE ? leak.at : plant.points[leak.face],
      cracked: isCracked(state, leak),
      leaking: isLeaking(plant, state, leak),
    })),
    surface: viewSurface(plant, state),
    pipes: digUp || !plant.plan.hidden || hasTerminal(state) ? viewPipes(plant, state) : [],
    terminal: hasTerminal(state),
    ready: isReady(plant, state),
    demands: demandsOf(plant, state),
  };
}

export function offersOf(plant: Plant, state: State): Offer[] {
  const door = DIRECTIONS.map((direction) => doorBeside(plant, state, direction)).find(Boolean);
  return ACTIONS.map((action) => {
    const refusal = RULES[action].refusal(plant, state);
    const fitting =
      action === 'door' ? door : action === 'work' && refusal !== 'wrong-place' ? underfoot(plant, state) : undefined;
    return { action, refusal, target: fitting && viewProp(plant, state, fitting) };
  });
}

/** The real simulation, run ahead on a copy. Only a working terminal gives any. */
export const forecastsOf = ({ pulseRunner }: ReactorPuzzle, state: State): State[] =>
  hasTerminal(state) ? pulseRunner.forecast(state, FORECAST_PULSES) : [];
