import { DIRECTIONS, type Point, samePoint } from '../grid';
import { playerCell } from '../pose';
import { type Move, type State, statusOf } from '../puzzle';
import { RULES } from './actions';
import { BALANCE } from './balance';
import type { ReactorEvent } from './events';
import type { Plant } from './plant';
import type { ReactorPuzzle } from './puzzle';
import { amountAt, dangerAt, type SurfaceCell, viewSurface, WATER } from './surface';
import { ACTIONS } from './things';

type Cell = Omit<SurfaceCell, 'at'>;
type Step = Extract<ReactorEvent, { type: 'stepped' }>;

const BARE: Cell = { fuel: 0, water: 0, heat: 0, charge: 0, burning: false, danger: undefined, remedies: [] };

const wentLive = (was: Cell, now: Cell) => now.danger === 'charge' && was.danger !== 'charge';
const caughtFire = (was: Cell, now: Cell) => now.heat >= BALANCE.unsafeHeat && was.heat < BALANCE.unsafeHeat;

/** What a step can do to a cell. Within one step, a cause is listed before its effects. */
const CHANGES = {
  'wore-off': (was, now) => now.remedies.length < was.remedies.length,
  wetted: (was, now) => now.water > 0 && was.water === 0,
  seeped: (was, now) => now.fuel > 0 && was.fuel === 0,
  sparked: (was, now) => wentLive(was, now) && now.water === 0,
  diluted: (was, now) => was.fuel > 0 && now.fuel === 0 && now.water > 0,
  quenched: (was, now) => caughtFire(now, was),
  conducted: (was, now) => wentLive(was, now) && now.water > 0,
  lit: (was, now) => caughtFire(was, now) && now.charge > 0,
  burned: (was, now) => caughtFire(was, now) && now.charge === 0,
  dried: (was, now) => was.water > 0 && now.water === 0,
  discharged: (was, now) => wentLive(now, was),
} satisfies Record<string, (was: Cell, now: Cell) => boolean>;

export type FloorChange = keyof typeof CHANGES;

/** One link in the chain of a pulse. It is made only of what shows above ground. */
export interface Cause {
  /** An event stands for all those like it. */
  readonly what: FloorChange | ReactorEvent;
  readonly cells: readonly Point[];
  /** The floor once it had happened. */
  readonly surface: readonly SurfaceCell[];
}

/** The sim notes that a mended leak has stopped too, but only one that is still cracked is cut off. */
export function withoutMendedStops(events: readonly ReactorEvent[]): ReactorEvent[] {
  const mended = events.filter((event) => event.type === 'repaired');
  return events.filter(
    (event) =>
      event.type !== 'leak-stopped' ||
      !mended.some(({ at, network }) => network === event.network && samePoint(at, event.at)),
  );
}

/** Each kind of change is told once, in the order that they began, on a floor that moves only forward until it settles. */
function floorCauses(plant: Plant, start: readonly SurfaceCell[], steps: readonly Step[]): Cause[] {
  const floors = [start, ...steps.map(({ surface }) => surface)].map(
    (surface) => new Map(surface.map((cell) => [cell.at, cell])),
  );
  const found = new Map<FloorChange, { cells: Set<Point>; lastStep: number }>();
  for (const step of steps.keys()) {
    const [was, now] = floors.slice(step);
    const touched = plant.points.filter((at) => was.has(at) || now.has(at));
    for (const change of Object.keys(CHANGES) as FloorChange[]) {
      const cells = touched.filter((at) => CHANGES[change](was.get(at) ?? BARE, now.get(at) ?? BARE));
      if (cells.length > 0)
        found.set(change, { cells: new Set([...(found.get(change)?.cells ?? []), ...cells]), lastStep: step });
    }
  }
  let shown = 0;
  return [...found].map(([what, { cells, lastStep }], index) => {
    shown = index === found.size - 1 ? steps.length - 1 : Math.max(shown, lastStep);
    return { what, cells: [...cells], surface: steps[shown].surface };
  });
}

/** Events that differ only in where they happened make one cause. The reactor's own feed is told apart. */
function eventCauses(plant: Plant, events: readonly ReactorEvent[], surface: Cause['surface'], otherwise: Point) {
  const causes = new Map<string, Cause & { cells: Point[] }>();
  for (const event of events) {
    const cells = 'cells' in event ? event.cells : ['at' in event ? event.at : otherwise];
    const likeness = JSON.stringify({ ...event, at: cells[0] === plant.core?.at });
    const cause = causes.get(likeness) ?? { what: event, cells: [], surface };
    cause.cells.push(...cells);
    causes.set(likeness, cause);
  }
  return [...causes.values()];
}

/** The last pulse of some moves from the start, cause by cause: the action, the flows, the floor and the outcome. */
export function causesOfLastPulse(puzzle: ReactorPuzzle, moves: readonly Move[]): Cause[] {
  const { plant } = puzzle;
  const last = moves.findLastIndex((move) => puzzle.cost(move) > 0);
  if (last < 0) return [];
  const state = puzzle.start.slice();
  for (const move of moves.slice(0, last)) puzzle.step(state, move);

  const acted = state.slice();
  RULES[ACTIONS[moves[last] - DIRECTIONS.length]].carryOut(plant, acted, undefined);
  const start = viewSurface(plant, acted);
  const batch: ReactorEvent[] = [];
  puzzle.step(state, moves[last], batch);

  const events = withoutMendedStops(batch).filter(({ type }) => type !== 'terminal-off');
  const steps = events.filter((event) => event.type === 'stepped');
  const firstStep = events.indexOf(steps[0]);
  const robot = puzzle.playerAt(state);
  const settled = steps[steps.length - 1].surface;
  return [
    ...eventCauses(plant, events.slice(0, firstStep), start, robot),
    ...floorCauses(plant, start, steps),
    ...eventCauses(plant, events.slice(firstStep + steps.length), settled, plant.core?.at ?? robot),
  ];
}

export type Loss = 'meltdown' | 'hot-floor' | 'live-puddle' | 'sparks';

/** Why a position is lost, given the move that led to it. It needs no events, so it is known after a reload too. */
export function lossOf(plant: Plant, state: State, lastMove: Move): Loss | undefined {
  if (statusOf(state) !== 'lost') return undefined;
  if (lastMove >= DIRECTIONS.length) return 'meltdown';
  const cell = playerCell(state);
  if (dangerAt(plant, state, cell) === 'heat') return 'hot-floor';
  return amountAt(plant, state, WATER, cell) > 0 ? 'live-puddle' : 'sparks';
}
