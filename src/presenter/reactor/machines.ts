import type { Container } from 'pixi.js';
import { FACINGS, type Facing, hasKind, type Point, samePoint, thingsAt } from '../../sim/grid';
import { BALANCE } from '../../sim/reactor/balance';
import { faceOf } from '../../sim/reactor/plant';
import type { PlantPlan, Prop } from '../../sim/reactor/things';
import type { PlantView, PropView } from '../../sim/reactor/view';
import { type Kit, MIDDLE, mix, nodeAt, offsetOf, pointKey, wobble } from '../kit';
import { emblemOf } from './emblems';
import { Layer, plane } from './layer';
import { LANES } from './pipes';

const MOST_PIPS = 5;
const BADGE = [83, 14, 1.15] as const;
const NEED_SPOTS: readonly Point[] = [
  [90, 84],
  [60, 86],
  [94, 54],
];

/** Draws a moving part at some point between off (0) and on (1). */
type Lever = (amount: number) => void;

const angleOf = (facing: Facing) => ((FACINGS.indexOf(facing) - 1) * Math.PI) / 2;

const isMolten = ({ status, surface }: PlantView, core: Point) =>
  status === 'lost' && surface.some(({ at, heat }) => samePoint(at, core) && heat >= BALANCE.unsafeHeat);

/** The props and the leaks. Each shows its state in its upper right, which the robot leaves clear when it stands there. */
export class Machines extends Layer {
  private readonly floor: Container;
  private readonly air: Container;
  private readonly parts = new Map<string, { node: Container; lever: Lever | undefined }>();

  constructor(
    kit: Kit,
    private readonly plan: PlantPlan,
  ) {
    super(kit);
    this.floor = plane(kit.ground);
    this.air = plane(kit.air);
  }

  show(view: PlantView) {
    this.clear();
    for (const leak of view.leaks) this.leak(leak);
    for (const each of view.props) {
      const root = this.node(this.kit.standing, each.at);
      const node = nodeAt(root, [0.5, 0.9]);
      node.pivot.set(MIDDLE, 90);
      const lever = this.build(node, each, view);
      lever?.(Number(each.on));
      this.parts.set(pointKey(each.at), { node, lever });
    }
  }

  /** Shows a moment of a prop's being switched to `on`. Those with no moving part give a jolt. */
  work(at: Point, on: boolean, progress: number) {
    const part = this.parts.get(pointKey(at));
    if (part?.lever) part.lever(on ? progress : 1 - progress);
    else this.jolt(at, progress);
  }

  jolt(at: Point, progress: number) {
    const squash = 0.16 * wobble(progress, 3);
    this.parts.get(pointKey(at))?.node.scale.set(1 + squash, 1 - squash);
  }

  private build(node: Container, each: PropView, view: PlantView): Lever | undefined {
    const { kit } = this;
    const { prop, at, on, unpowered } = each;
    const setting = on ? 'on' : 'off';
    let lever: Lever | undefined;
    let badge: string | undefined = setting;
    if (prop.kind === 'source') kit.draw(node, `source-${prop.network}-${setting}`);
    else if (prop.kind === 'valve') lever = this.valve(node, prop.network, setting);
    else if (prop.kind === 'control') lever = this.control(node, prop.link);
    else if (prop.kind === 'door') {
      lever = this.door(node, at);
      badge = unpowered ? 'unpowered' : 'powered';
    } else if (prop.kind === 'terminal') {
      kit.draw(node, `terminal-${unpowered ? 'dead' : on ? 'awake' : 'asleep'}`);
      badge = unpowered ? 'unpowered' : undefined;
    } else if (prop.kind === 'consumer') {
      this.consumer(node, each, samePoint(at, view.robot.at));
      // A tick would pass for "producing", which only its windows can tell.
      if (on) badge = undefined;
    } else {
      badge = undefined;
      if (prop.kind === 'sprinkler') this.sprinkler(node, prop, each);
      else if (prop.kind === 'supply') this.supply(node, prop.item, each.left);
      else this.reactor(node, at, view);
    }
    if (badge) kit.draw(node, `badge-${badge}`, ...BADGE);
    return lever;
  }

  private valve(node: Container, network: string, setting: string): Lever {
    const { kit } = this;
    kit.draw(node, 'valve-seat');
    const wheel = kit.draw(node, `wheel-${network}-${setting}`, MIDDLE, 48);
    const bar = kit.draw(node, 'valve-bar', MIDDLE, 48);
    kit.draw(node, `hub-${network}`, MIDDLE, 48);
    return (open) => {
      wheel.rotation = (1 - open) * 1.25 * Math.PI;
      bar.scale.x = 1 - open;
      bar.visible = open < 1;
    };
  }

  private control(node: Container, link: string): Lever {
    const { kit } = this;
    kit.draw(node, 'desk');
    const handle = kit.draw(node, 'lever', MIDDLE, 42);
    kit.draw(node, `link-${emblemOf(this.plan, link)}`, MIDDLE + 4, 68, 0.72);
    return (on) => {
      handle.rotation = mix(-0.7, 0.45, on);
    };
  }

  private door(node: Container, at: Point): Lever {
    const { kit } = this;
    const isInSideWall = (['up', 'down'] as const).every((side) =>
      hasKind(thingsAt(this.plan, faceOf(at, side)), 'wall'),
    );
    this.draw(this.floor, isInSideWall ? 'side-track' : 'track', at);
    const leaves = isInSideWall
      ? [kit.draw(node, 'side-leaf', MIDDLE, -4), kit.draw(node, 'side-leaf', MIDDLE, 100)]
      : [kit.draw(node, 'leaf', 6, 94), kit.draw(node, 'leaf', 94, 94)];
    kit.draw(node, isInSideWall ? 'side-posts' : 'door-posts');
    return (open) =>
      leaves.forEach((leaf, index) => {
        leaf.scale[isInSideWall ? 'y' : 'x'] = (index === 0 ? 1 : -1) * mix(1, 0.24, open);
      });
  }

  private consumer(node: Container, { feeds }: PropView, isAttended: boolean) {
    const { kit } = this;
    const gear = kit.draw(node, 'gear', 66, 20);
    kit.draw(node, 'consumer-body');
    const size = [1.1, 1.1, 0.98, 0.72][feeds.length];
    // The robot would hide a row of windows, so they rise above it.
    const y = isAttended && feeds.length > 1 ? 10 : 56;
    feeds.forEach(({ network, state }, index) => {
      const x = (feeds.length === 1 ? 58 : MIDDLE) + (index - (feeds.length - 1) / 2) * 39 * size;
      kit.draw(node, `feed-${network}-${state}`, x, y, size);
    });
    if (!feeds.some(({ state }) => state === 'producing')) return;
    this.loop((seconds) => {
      gear.rotation = seconds * 2.5;
    });
  }

  private sprinkler(node: Container, { link, face }: Extract<Prop, { kind: 'sprinkler' }>, { at, on }: PropView) {
    const { kit } = this;
    const [across, down] = offsetOf(face);
    this.draw(this.floor, 'outlet', faceOf(at, face), MIDDLE, MIDDLE);
    kit.draw(node, 'nozzle', MIDDLE, MIDDLE).rotation = angleOf(face);
    kit.draw(node, 'rosette', MIDDLE, MIDDLE);
    kit.draw(node, `link-${emblemOf(this.plan, link)}`, MIDDLE, MIDDLE, 0.75);
    if (on) this.flicker(this.air, 'spray', at, MIDDLE + 56 * across, MIDDLE + 56 * down).rotation = angleOf(face);
  }

  private supply(node: Container, item: string, left: number) {
    const { kit } = this;
    kit.draw(node, 'rack');
    kit.draw(node, item, 19, 7, 0.64).alpha = left > 0 ? 1 : 0.2;
    for (let pip = 0; pip < Math.min(MOST_PIPS, left); pip++) kit.draw(node, 'pip', 78 - 14 * pip, 82);
    if (left === 0) kit.draw(node, 'badge-off', ...BADGE);
  }

  private reactor(node: Container, at: Point, view: PlantView) {
    const { kit } = this;
    const state = isMolten(view, at) ? 'molten' : view.ready ? 'ready' : 'dormant';
    if (state !== 'dormant') {
      const glow = this.draw(this.floor, state === 'ready' ? 'glow-neon' : 'glow-ember', at, MIDDLE, 40);
      this.loop((seconds) => {
        glow.alpha = 0.8 + 0.2 * Math.cos(seconds * 4);
      });
    }
    if (view.status === 'won') {
      const rays = kit.draw(node, 'rays', MIDDLE, 32, 1.3);
      this.loop((seconds) => {
        rays.rotation = seconds / 2;
      });
    }
    kit.draw(node, `reactor-${state}`);
    if (state === 'molten') this.flicker(node, 'flames', [0, 0], 8, -62);
    view.demands.forEach(({ network, fed, producing, required }, index) => {
      const isMet = fed !== false && producing >= required;
      kit.draw(node, `need-${network}-${isMet ? 'met' : 'unmet'}`, ...NEED_SPOTS[index], 1.05);
    });
  }

  private leak({ network, at, face, cracked, leaking }: PlantView['leaks'][number]) {
    const [across, down] = [face[0] - at[0], face[1] - at[1]];
    const isInWall = !samePoint(at, face);
    const [x, y] = isInWall ? [MIDDLE + 22 * across, MIDDLE + 22 * down] : [LANES[network], LANES[network]];
    if (isInWall && cracked) this.draw(this.floor, 'frayed', at, x, y).rotation = Math.atan2(down, across);
    this.draw(this.floor, `${cracked ? 'cracked' : 'mended'}-${network}`, at, x, y);
    if (leaking) this.flicker(this.air, `leaking-${network}`, at, x + 30 * across, y + 30 * down);
  }
}
