import { DIRECTIONS, type Direction, hasKind, OFFSETS, thingsAt } from '../../sim/grid';
import { BALANCE } from '../../sim/reactor/balance';
import type { Network } from '../../sim/reactor/things';
import type { PipeView } from '../../sim/reactor/view';
import { CELL } from '../art';
import { MIDDLE } from '../kit';
import type { Pen } from './pen';
import type { Sight } from './sight';

/** How far into a cell, both across and down, the art runs each network. */
export const LANES: Record<Network, number> = { fuel: 27, water: 50, power: 72 };

const CELLS_A_SECOND = 0.9;
const UNDER_WALL_ALPHA = 0.75;
const DRY_XRAY_ALPHA = 0.4;
/** Gauges that share a cell hang one below another from its foot, or rise from its head to keep clear of an outlet. */
const HANGING = { first: 97, step: 23 };
const RISING = { first: 10, step: -23 };

function pipeBeside({ pipesAt }: Sight, { at, network }: PipeView, side: Direction) {
  return pipesAt(at[0] + OFFSETS[side][0], at[1] + OFFSETS[side][1]).find((other) => other.network === network);
}

const hasSource = ({ propsAt }: Sight, { at, network }: PipeView) =>
  propsAt(...at).some(({ prop, on }) => on && prop.kind === 'source' && prop.network === network);

/** The pipes that the player may see: lying on the floor, or as an X-ray of what is buried. */
export function drawPipes(pen: Pen, sight: Sight) {
  const { plan, view, networks, pipesAt } = sight;
  const pipes = pen.gather(pipesAt);
  for (const network of networks) {
    for (const pipe of pipes) {
      if (pipe.network !== network) continue;
      const { at, flowing, intensity } = pipe;
      const joins = DIRECTIONS.reduce((bits, side) => (pipeBeside(sight, pipe, side) ? bits | (1 << side) : bits), 0);
      const isSeenThrough = view.terminal || hasKind(thingsAt(plan, at), 'wall');
      const style = isSeenThrough ? 'xray' : intensity >= BALANCE.consumerNeeds ? 'fed' : flowing ? 'weak' : 'dry';
      const stamp = pen.lay(`pipe-${network}-${style}-${joins}`, at);
      if (isSeenThrough) stamp.alpha = flowing ? (view.terminal ? 1 : UNDER_WALL_ALPHA) : DRY_XRAY_ALPHA;
    }
  }
}

/** Sends a bead along every length of fed pipe, away from the nearest source. */
export function drawFlow(pen: Pen, sight: Sight) {
  const { view, networks } = sight;
  const reached = new Set(
    view.pipes.filter((pipe) => pipe.flowing && networks.includes(pipe.network) && hasSource(sight, pipe)),
  );
  for (const pipe of reached) {
    for (const side of DIRECTIONS) {
      const next = pipeBeside(sight, pipe, side);
      if (!next?.flowing || next.intensity > pipe.intensity || reached.has(next)) continue;
      reached.add(next);
      const lane = LANES[pipe.network];
      const bead = pen.lay(side % 2 ? 'bead-across' : 'bead-down', pipe.at, lane, lane);
      const [across, down] = OFFSETS[side];
      bead.move = (seconds) => {
        const way = ((seconds * CELLS_A_SECOND + 0.4) % 1) * CELL;
        return { x: bead.x + across * way, y: bead.y + down * way };
      };
    }
  }
}

/** The gauges that hang at a pipe's cell: what a consumer needs and gets, and what a leak or sprinkler takes. */
function gaugesAt({ propsAt, leaksAt }: Sight, { at, network, intensity, flowing }: PipeView): string[] {
  const gauges: string[] = [];
  const toll = (debt: number, isTaken: boolean) => gauges.push(`toll-${network}-${debt}-${isTaken ? 'taken' : 'idle'}`);
  for (const { prop, on } of propsAt(...at)) {
    if (prop.kind === 'consumer') gauges.push(`intake-${network}-${intensity}`);
    if (prop.kind === 'sprinkler' && network === 'water') toll(BALANCE.sprinklerDebt, on);
  }
  for (const leak of leaksAt(...at)) if (leak.network === network && leak.cracked) toll(BALANCE.leakDebt, flowing);
  return gauges;
}

const hasValve = ({ propsAt }: Sight, { at }: PipeView) => propsAt(...at).some(({ prop }) => prop.kind === 'valve');

/** Whether a stretch of one pressure begins here: beside a source, or just past a drop. A shut valve speaks for itself. */
const beginsStretch = (sight: Sight, pipe: PipeView) =>
  (pipe.flowing || !hasValve(sight, pipe)) &&
  DIRECTIONS.some((side) => {
    const other = pipeBeside(sight, pipe, side);
    return other && (other.intensity > pipe.intensity || hasSource(sight, other));
  });

/** Pressure as lamps, which are counted off and never worked out. */
export function drawGauges(pen: Pen, sight: Sight) {
  const { networks, pipesAt, propsAt, leaksAt } = sight;
  let [cell, row] = [pipesAt(-1, -1), 0];
  for (const pipe of pen.gather(pipesAt)) {
    const { at, network, intensity } = pipe;
    if (!networks.includes(network)) continue;
    if (pipesAt(...at) !== cell) [cell, row] = [pipesAt(...at), 0];
    const props = propsAt(...at);
    const opensBelow =
      props.some(({ prop }) => prop.kind === 'sprinkler' && prop.face === 'down') ||
      leaksAt(...at).some(({ face }) => face[1] > at[1]);
    const { first, step } = opensBelow ? RISING : HANGING;
    const hang = (name: string) => pen.float(name, at, MIDDLE, first + step * row++);
    if (beginsStretch(sight, pipe) && !props.some(({ prop }) => prop.kind === 'consumer')) {
      const name = `pressure-${network}-${intensity}`;
      const isUpright = !pipeBeside(sight, pipe, 1) && !pipeBeside(sight, pipe, 3);
      if (props.length + leaksAt(...at).length > 0) hang(name);
      else pen.lay(name, at, LANES[network], LANES[network]).rotation = isUpright ? -Math.PI / 2 : 0;
    }
    gaugesAt(sight, pipe).forEach(hang);
  }
}
