import { FACINGS, type Facing, hasKind, type Point, samePoint, thingsAt } from '../../sim/grid';
import { BALANCE } from '../../sim/reactor/balance';
import { faceOf } from '../../sim/reactor/plant';
import type { Prop } from '../../sim/reactor/things';
import type { PropView } from '../../sim/reactor/view';
import { CELL } from '../art';
import { MIDDLE, mix, offsetOf, pointKey } from '../kit';
import type { Stamp } from '../stamps';
import { emblemOf } from './emblems';
import { flicker, type Pen, resize } from './pen';
import type { Sight } from './sight';

const MOST_PIPS = 5;
const BADGE = [83, 14, 1.15] as const;
const NEED_SPOTS: readonly Point[] = [
  [90, 84],
  [60, 86],
  [94, 54],
];
/** A machine is squashed towards this spot. */
const FOOT: Point = [MIDDLE, 90];

const angleOf = (facing: Facing) => ((FACINGS.indexOf(facing) - 1) * Math.PI) / 2;

/** One prop. It shows its state in its upper right, which the robot leaves clear when it stands there. */
class Machine {
  private readonly at: Point;
  /** How far its moving part is between off (0) and on (1). */
  private readonly setting: number;
  private readonly squash: number;

  constructor(
    private readonly pen: Pen,
    private readonly sight: Sight,
    private readonly view: PropView,
  ) {
    const working = sight.working.size > 0 ? sight.working.get(pointKey(view.at)) : undefined;
    this.at = view.at;
    this.setting = working?.setting ?? Number(view.on);
    this.squash = working?.squash ?? 0;
  }

  draw() {
    const { prop, on, unpowered, left } = this.view;
    const setting = on ? 'on' : 'off';
    let badge: string | undefined = setting;
    if (prop.kind === 'source') this.part(`source-${prop.network}-${setting}`);
    else if (prop.kind === 'valve') this.valve(prop.network, setting);
    else if (prop.kind === 'control') this.control(prop.link);
    else if (prop.kind === 'door') {
      this.door();
      badge = unpowered ? 'unpowered' : 'powered';
    } else if (prop.kind === 'terminal') {
      this.part(`terminal-${unpowered ? 'dead' : on ? 'awake' : 'asleep'}`);
      badge = unpowered ? 'unpowered' : undefined;
    } else if (prop.kind === 'consumer') {
      this.consumer();
      // A tick would pass for "producing", which only its windows can tell.
      if (on) badge = undefined;
    } else {
      badge = prop.kind === 'supply' && left === 0 ? 'off' : undefined;
      if (prop.kind === 'sprinkler') this.sprinkler(prop);
      else if (prop.kind === 'supply') this.supply(prop.item);
      else this.reactor();
    }
    if (prop.kind === 'consumer' || (prop.kind === 'door' && !on)) this.lap();
    if (badge) this.part(`badge-${badge}`, ...BADGE);
  }

  private part(name: string, x = 0, y = 0, scale = 1): Stamp {
    const [wide, tall] = [1 + this.squash, 1 - this.squash];
    const stamp = this.pen.stand(name, this.at, mix(FOOT[0], x, wide), mix(FOOT[1], y, tall));
    return resize(stamp, scale * wide, scale * tall);
  }

  /** Shows the liquid on a cell that the machine fills. */
  private lap() {
    for (const { fuel, water, burning } of this.sight.surfaceAt(...this.at)) {
      if (water > 0 || (fuel > 0 && !burning)) this.part(water > 0 ? 'lap-water' : 'lap-fuel');
    }
  }

  private valve(network: string, setting: string) {
    const shut = 1 - this.setting;
    this.part('valve-seat');
    this.part(`wheel-${network}-${setting}`, MIDDLE, 48).rotation = shut * 1.25 * Math.PI;
    if (shut > 0) this.part('valve-bar', MIDDLE, 48).scaleX = shut;
    this.part(`hub-${network}`, MIDDLE, 48);
  }

  private control(link: string) {
    this.part('desk');
    this.part('lever', MIDDLE, 42).rotation = mix(-0.7, 0.45, this.setting);
    this.part(`link-${emblemOf(this.sight.plan, link)}`, MIDDLE + 4, 68, 0.72);
  }

  private door() {
    const isInSideWall = (['up', 'down'] as const).every((side) =>
      hasKind(thingsAt(this.sight.plan, faceOf(this.at, side)), 'wall'),
    );
    this.pen.lay(isInSideWall ? 'side-track' : 'track', this.at);
    const leaves = isInSideWall
      ? [this.part('side-leaf', MIDDLE, -4), this.part('side-leaf', MIDDLE, CELL)]
      : [this.part('leaf', 6, 94), this.part('leaf', 94, 94)];
    leaves.forEach((leaf, index) => {
      leaf[isInSideWall ? 'scaleY' : 'scaleX'] = (index === 0 ? 1 : -1) * mix(1, 0.24, this.setting);
    });
    this.part(isInSideWall ? 'side-posts' : 'door-posts');
  }

  private consumer() {
    const { feeds } = this.view;
    const gear = this.part('gear', 66, 20);
    if (feeds.some(({ state }) => state === 'producing')) gear.move = (seconds) => ({ rotation: seconds * 2.5 });
    this.part('consumer-body');
    const size = [1.1, 1.1, 0.98, 0.72][feeds.length];
    // The robot would hide a row of windows, so they rise above it.
    const y = samePoint(this.at, this.sight.view.robot.at) && feeds.length > 1 ? 10 : 56;
    feeds.forEach(({ network, state }, index) => {
      const x = (feeds.length === 1 ? 58 : MIDDLE) + (index - (feeds.length - 1) / 2) * 39 * size;
      this.part(`feed-${network}-${state}`, x, y, size);
    });
  }

  private sprinkler({ link, face }: Extract<Prop, { kind: 'sprinkler' }>) {
    const { pen, at } = this;
    const [across, down] = offsetOf(face);
    pen.lay('outlet', faceOf(at, face), MIDDLE, MIDDLE);
    this.part('nozzle', MIDDLE, MIDDLE).rotation = angleOf(face);
    this.part('rosette', MIDDLE, MIDDLE);
    this.part(`link-${emblemOf(this.sight.plan, link)}`, MIDDLE, MIDDLE, 0.75);
    if (this.view.on)
      flicker(pen.float('spray-0', at, MIDDLE + 56 * across, MIDDLE + 56 * down)).rotation = angleOf(face);
  }

  private supply(item: string) {
    const { left } = this.view;
    this.part('rack');
    this.part(item, 19, 7, 0.64).alpha = left > 0 ? 1 : 0.2;
    for (let pip = 0; pip < Math.min(MOST_PIPS, left); pip++) this.part('pip', 78 - 14 * pip, 82);
  }

  private reactor() {
    const { status, ready, demands } = this.sight.view;
    const isMolten =
      status === 'lost' && this.sight.surfaceAt(...this.at).some(({ heat }) => heat >= BALANCE.unsafeHeat);
    const state = isMolten ? 'molten' : ready ? 'ready' : 'dormant';
    if (state !== 'dormant') {
      const glow = this.pen.lay(isMolten ? 'glow-ember' : 'glow-neon', this.at, MIDDLE, 40);
      glow.move = (seconds) => ({ alpha: 0.8 + 0.2 * Math.cos(seconds * 4) });
    }
    if (status === 'won') this.part('rays', MIDDLE, 32, 1.3).move = (seconds) => ({ rotation: seconds / 2 });
    this.part(`reactor-${state}`);
    this.lap();
    if (isMolten) flicker(this.part('flames-0', MIDDLE, 18));
    demands.forEach(({ network, fed, producing, required }, index) => {
      const isMet = fed !== false && producing >= required;
      this.part(`need-${network}-${isMet ? 'met' : 'unmet'}`, ...NEED_SPOTS[index], 1.05);
    });
  }
}

export function drawMachines(pen: Pen, sight: Sight) {
  for (const view of pen.gather(sight.propsAt)) new Machine(pen, sight, view).draw();
}
