import type { Container } from 'pixi.js';
import { beside, DIRECTIONS, hasKind, OFFSETS, type Point, thingsAt } from '../../sim/grid';
import { NETWORKS, type Network, type PlantPlan } from '../../sim/reactor/things';
import type { PipeView, PlantView } from '../../sim/reactor/view';
import { CELL } from '../art';
import { type Kit, keyOf } from '../kit';
import { Layer, plane } from './layer';

/** How far into a cell, both across and down, the art runs each network. */
export const LANES: Record<Network, number> = { fuel: 27, water: 50, power: 72 };

const CELLS_A_SECOND = 0.9;
const UNDER_WALL_ALPHA = 0.5;
const DRY_XRAY_ALPHA = 0.4;
const VEIL_ALPHA = 0.72;

/** The pipes that the player may see: lying on the floor, or as an X-ray of what is buried. */
export class Pipes extends Layer {
  private readonly floor: Container;
  private readonly air: Container;

  constructor(
    kit: Kit,
    private readonly plan: PlantPlan,
  ) {
    super(kit);
    this.floor = plane(kit.ground);
    this.air = plane(kit.air);
  }

  show(view: PlantView, networks: readonly Network[]) {
    this.clear();
    if (view.terminal) this.dimRoom();
    for (const network of NETWORKS.filter((each) => networks.includes(each))) {
      const pipes = new Map(
        view.pipes.filter((pipe) => pipe.network === network).map((pipe) => [keyOf(pipe.at), pipe]),
      );
      for (const pipe of pipes.values()) this.lay(pipe, pipes, view.terminal);
      const sources = view.props.filter(({ prop, on }) => on && prop.kind === 'source' && prop.network === network);
      this.flow(
        sources.flatMap(({ at }) => pipes.get(keyOf(at)) ?? []),
        pipes,
      );
      // Readings of three networks at once would hide the pipes, so then only the places that differ get one.
      for (const pipe of pipes.values()) this.gauge(pipe, pipes, view, networks.length === 1);
    }
  }

  private dimRoom() {
    const { plan } = this;
    plan.cells.forEach((things, index) => {
      if (hasKind(things, 'outside')) return;
      this.draw(this.floor, 'veil', [index % plan.width, Math.floor(index / plan.width)]).alpha = VEIL_ALPHA;
    });
  }

  private isUnderWall(at: Point) {
    return hasKind(thingsAt(this.plan, at), 'wall');
  }

  private lay({ network, at, flowing }: PipeView, pipes: Map<string, PipeView>, isXray: boolean) {
    const joins = DIRECTIONS.reduce((bits, side) => bits | (Number(pipes.has(keyOf(beside(at, side)))) << side), 0);
    const sprite = this.draw(this.floor, `pipe-${network}-${isXray ? 'xray' : flowing ? 'fed' : 'dry'}-${joins}`, at);
    if (isXray) sprite.alpha = flowing ? 1 : DRY_XRAY_ALPHA;
    else if (this.isUnderWall(at)) sprite.alpha = UNDER_WALL_ALPHA;
  }

  /** Sends a bead along every length of fed pipe, away from the nearest source. */
  private flow(sources: PipeView[], pipes: Map<string, PipeView>) {
    const reached = new Set(sources.filter(({ flowing }) => flowing));
    for (const { at, network } of reached) {
      for (const side of DIRECTIONS) {
        const next = pipes.get(keyOf(beside(at, side)));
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

  private gauge({ network, at, readings }: PipeView, pipes: Map<string, PipeView>, view: PlantView, isAlone: boolean) {
    if (!readings) return;
    const hasDropped = DIRECTIONS.some(
      (side) => (pipes.get(keyOf(beside(at, side)))?.readings?.intensity ?? 0) > readings.intensity,
    );
    const isUnderProp = view.props.some((prop) => keyOf(prop.at) === keyOf(at));
    if (!isAlone && !hasDropped && !isUnderProp) return;
    const lane = LANES[network];
    const [x, y] = isUnderProp ? [lane + 16, isAlone ? 92 : 68 + lane / 2] : [lane, lane];
    this.draw(this.air, `pressure-${network}-${readings.intensity}`, at, x, y);
  }
}
