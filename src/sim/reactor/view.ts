import { DIRECTIONS, type Point } from '../grid';
import { playerCell } from '../pose';
import { isSameWorld, type State, type Status, statusOf } from '../puzzle';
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
  /** Its pressure or voltage, which shows on any pipe that is in view. */
  readonly intensity: number;
  /** Only at a working terminal. */
  readonly readings?: { readonly amount: number; readonly intensity: number; readonly integrity: number };
}

export interface LeakView {
  readonly network: Network;
  readonly at: Point;
  readonly face: Point;
  readonly cracked: boolean;
  readonly leaking: boolean;
}

/** A position as the player may know it: what is buried is left out unless a terminal is on. */
export interface PlantView {
  readonly status: Status;
  readonly robot: { readonly at: Point; readonly shield: number; readonly inventory: Record<Item, number> };
  readonly props: readonly PropView[];
  readonly leaks: readonly LeakView[];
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
  const pipes: PipeView[] = [];
  for (const [index, { network, points }] of plant.pipework.entries()) {
    const integrities = new Uint8Array(points.length).fill(BALANCE.soundIntegrity);
    for (const leak of plant.leaks) if (leak.network === index) integrities[leak.pipe] = state[leak.byte];
    for (let pipe = 1; pipe < points.length; pipe++) {
      const intensity = intensityAt(plant, state, index, pipe);
      const amount = isJoined(plant, state, index, pipe) ? BALANCE.fullAmount : 0;
      const readings = hasTerminal(state) ? { amount, intensity, integrity: integrities[pipe] } : undefined;
      pipes.push({ network, at: points[pipe], flowing: intensity > 0, intensity, readings });
    }
  }
  return pipes;
}

function viewAfresh(plant: Plant, state: State, digUp: boolean): PlantView {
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

const latest = new WeakMap<Plant, { readonly state: State; readonly digUp: boolean; readonly view: PlantView }>();

/** Where the robot has a terminal on, which is all that a view takes from its pose but its place. */
const terminalCell = (state: State) => (hasTerminal(state) ? playerCell(state) : NONE);

/**
 * `digUp` is for the editor, whose user may see everything. While the robot only walks, the same lists are given
 * again, so that a step in a large level costs little.
 */
export function viewPlant(plant: Plant, state: State, digUp = false): PlantView {
  let known = latest.get(plant);
  if (known?.digUp !== digUp || terminalCell(known.state) !== terminalCell(state) || !isSameWorld(known.state, state)) {
    known = { state: state.slice(), digUp, view: viewAfresh(plant, state, digUp) };
    latest.set(plant, known);
  }
  return { ...known.view, robot: { ...known.view.robot, at: plant.points[playerCell(state)] } };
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
export const forecastsOf = ({ pulseRunner }: ReactorPuzzle, state: State, pulses = FORECAST_PULSES): State[] =>
  hasTerminal(state) ? pulseRunner.forecast(state, pulses) : [];
