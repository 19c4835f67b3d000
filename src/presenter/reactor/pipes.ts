import { Container } from 'pixi.js';
import { beside, DIRECTIONS, hasKind, OFFSETS, type Point, pointAt, samePoint, thingsAt } from '../../sim/grid';
import type { Network, PlantPlan } from '../../sim/reactor/things';
import type { PipeView, PlantView } from '../../sim/reactor/view';
import { CELL } from '../art';
import { type Kit, pointKey } from '../kit';
import { Layer, plane } from './layer';

/** How far into a cell, both across and down, the art runs each network. */
export const LANES: Record<Network, number> = { fuel: 27, water: 50, power: 72 };

const CELLS_A_SECOND = 0.9;
const UNDER_WALL_ALPHA = 0.75;
const DRY_XRAY_ALPHA = 0.4;
const VEIL_ALPHA = 0.62;

/** Readings on every pipe would hide the board, so these get one: sources, consumers, and where pressure drops. */
function isTelling({ at, readings }: PipeView, pipes: Map<string, PipeView>, { props }: PlantView) {
  const intensityBeside = (side: number) => pipes.get(pointKey(beside(at, side)))?.readings?.intensity ?? 0;
  return (
    DIRECTIONS.some((side) => intensityBeside(side) > (readings?.intensity ?? 0)) ||
    props.some(({ prop, at: cell }) => samePoint(at, cell) && (prop.kind === 'source' || prop.kind === 'consumer'))
  );
}

/** The pipes that the player may see: lying on the floor, or as an X-ray of what is buried. */
export class Pipes extends Layer {
  private readonly veil: Container;
  private readonly floor: Container;
  private readonly air: Container;

  constructor(
    kit: Kit,
    private readonly plan: PlantPlan,
  ) {
    super(kit);
    // Beneath the spills, which a forecast is there to show.
    this.veil = kit.ground.addChildAt(new Container(), 0);
    this.floor = plane(kit.ground);
    this.air = plane(kit.air);
  }

  show(view: PlantView, networks: readonly Network[]) {
    this.clear();
    if (view.terminal) this.dimRoom();
    const gauged: PipeView[] = [];
    for (const network of networks) {
      const pipes = new Map(
        view.pipes.filter((pipe) => pipe.network === network).map((pipe) => [pointKey(pipe.at), pipe]),
      );
      for (const pipe of pipes.values()) this.lay(pipe, pipes, view.terminal);
      const sources = view.props.filter(({ prop, on }) => on && prop.kind === 'source' && prop.network === network);
      this.flow(
        sources.flatMap(({ at }) => pipes.get(pointKey(at)) ?? []),
        pipes,
      );
      gauged.push(...[...pipes.values()].filter((pipe) => networks.length === 1 || isTelling(pipe, pipes, view)));
    }
    this.gauge(gauged, view);
  }

  private dimRoom() {
    const { plan } = this;
    plan.cells.forEach((things, index) => {
      if (hasKind(things, 'outside')) return;
      this.draw(this.veil, 'veil', pointAt(plan, index)).alpha = VEIL_ALPHA;
    });
  }

  private lay({ network, at, flowing }: PipeView, pipes: Map<string, PipeView>, isXray: boolean) {
    const joins = DIRECTIONS.reduce((bits, side) => bits | (Number(pipes.has(pointKey(beside(at, side)))) << side), 0);
    const isSeenThrough = isXray || hasKind(thingsAt(this.plan, at), 'wall');
    const style = isSeenThrough ? 'xray' : flowing ? 'fed' : 'dry';
    const sprite = this.draw(this.floor, `pipe-${network}-${style}-${joins}`, at);
    if (isSeenThrough) sprite.alpha = flowing ? (isXray ? 1 : UNDER_WALL_ALPHA) : DRY_XRAY_ALPHA;
  }

  /** Sends a bead along every length of fed pipe, away from the nearest source. */
  private flow(sources: PipeView[], pipes: Map<string, PipeView>) {
    const reached = new Set(sources.filter(({ flowing }) => flowing));
    for (const { at, network } of reached) {
      for (const side of DIRECTIONS) {
        const next = pipes.get(pointKey(beside(at, side)));
        if (!next?.flowing || reached.has(next)) continue;
        reached.add(next);
        const bead = this.draw(this.floor, side % 2 ? 'bead-across' : 'bead-down', at, LANES[network], LANES[network]);
        const { x, y } = bead;
        const [across, down] = OFFSETS[side];
        this.loop((seconds) => {
          const way = ((seconds * CELLS_A_SECOND + 0.4) % 1) * CELL;
          bead.position.set(x + across * way, y + down * way);
        });
      }
    }
  }

  /** A reading sits on its pipe, unless a machine is in the way or other readings share the cell. */
  private gauge(pipes: readonly PipeView[], { props, leaks }: PlantView) {
    for (const pipe of pipes) {
      const { network, at, readings } = pipe;
      if (!readings) continue;
      const isHere = (other: { at: Point }) => samePoint(at, other.at);
      const stack = pipes.filter(isHere);
      const isClear = stack.length === 1 && !props.some(isHere) && !leaks.some(isHere);
      const [x, y] = isClear
        ? [LANES[network], LANES[network]]
        : [68, 88 + 18 * (stack.indexOf(pipe) - (stack.length - 1) / 4)];
      this.draw(this.air, `pressure-${network}-${readings.intensity}`, at, x, y);
    }
  }
}
