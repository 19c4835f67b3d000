import { Easing } from '@tweenjs/tween.js';
import type { Container } from 'pixi.js';
import type { CastleEvent } from '../../sim/castle/events';
import type { Point } from '../../sim/grid';
import type { HintMarks } from '../view';
import { Hero } from './hero';
import { between, hump, type Kit, keyOf, MIDDLE, nodeAt, place, wobble } from './kit';

const PHANTOM_ALPHA = 0.6;
const MOVE_MS = 260;
const BEAT_MS = 420;

/** A ring round what matters next, and phantoms who act out the next few moves and then stand still. */
export class Hints {
  private readonly floor: Container;
  private readonly air: Container;

  constructor(
    private readonly kit: Kit,
    private readonly hero: Hero,
  ) {
    this.floor = nodeAt(kit.ground, [0.5, 0.6]);
    this.air = nodeAt(kit.air, [0, 0]);
  }

  show(marks: HintMarks<CastleEvent> | undefined) {
    this.floor.removeChildren();
    this.air.removeChildren();
    if (marks?.focus) this.ring(marks.focus);
    if (marks?.preview) this.rehearse(marks.preview);
  }

  private run(delay: number, duration: number, update: (progress: number) => void) {
    const { motion, reducedMotion } = this.kit.stage;
    motion.run({ delay, duration: reducedMotion ? 0 : duration, update });
  }

  private ring([x, y]: Point) {
    const node = nodeAt(this.air, [x + 0.5, y + 0.5]);
    this.kit.draw(node, 'hint-ring', -MIDDLE, -MIDDLE);
    this.run(0, 1200, (progress) => node.scale.set(1 + 0.3 * Math.abs(wobble(progress, 3))));
  }

  private rehearse(batches: readonly (readonly CastleEvent[])[]) {
    const cast = nodeAt(this.air, [0, 0]);
    cast.sortableChildren = true;
    cast.alpha = PHANTOM_ALPHA;
    const double = new Hero(this.kit, cast);
    const phantoms = new Map<string, Container>();
    let { at, facing } = this.hero;
    let isHolding = this.hero.held !== undefined;
    double.draw('stand', at, facing);

    batches.forEach((events, index) => {
      const animate = (update: (progress: number) => void) =>
        this.run(index * BEAT_MS, MOVE_MS, (progress) => update(Easing.Sinusoidal.InOut(progress)));
      const origin = at;
      for (const event of events) {
        if (event.type === 'turned') facing = event.facing;
        else if (event.type === 'grabbed' || event.type === 'released') isHolding = event.type === 'grabbed';
        else if (event.type === 'moved' && event.what === 'player') at = event.to;
        else if (event.type === 'moved') animate(this.glide(cast, phantoms, event));
        else if ('at' in event) animate(this.mention(phantoms, event));
      }
      const [to, turned] = [at, facing];
      const isSwing = events.some(
        (event) => event.type === 'swing-blocked' || ('why' in event && event.why === 'swing'),
      );
      const still = isHolding ? 'hold' : 'stand';
      const moving = isSwing ? 'swing' : origin === to ? still : double.stride(isHolding);
      const footfall = this.kit.draw(nodeAt(this.floor, between(origin, to, 0.5)), 'footfall');
      footfall.visible = false;
      animate((progress) => {
        double.draw(progress < 1 ? moving : still, between(origin, to, progress), turned);
        footfall.visible = origin !== to;
      });
    });
  }

  private glide(cast: Container, phantoms: Map<string, Container>, event: Extract<CastleEvent, { type: 'moved' }>) {
    const { what, from, to, why } = event;
    let phantom = phantoms.get(keyOf(from));
    if (!phantom) {
      phantom = nodeAt(cast, from);
      phantom.visible = false;
      this.kit.draw(phantom, what);
    }
    phantoms.delete(keyOf(from));
    phantoms.set(keyOf(to), phantom);
    return (progress: number) => {
      phantom.visible = true;
      place(phantom, between(from, to, progress));
      if (why === 'swing') phantom.y -= hump(progress) * 70;
    };
  }

  /** Fades a phantom that is used up, and leaves a spark where a blow would tell. */
  private mention(phantoms: Map<string, Container>, { type, at }: { type: string; at: Point }) {
    const isUsedUp = ['smashed', 'combined', 'collected', 'cooked', 'key-consumed', 'sank'].includes(type);
    const gone = isUsedUp ? phantoms.get(keyOf(at)) : undefined;
    if (gone) phantoms.delete(keyOf(at));
    const isStruck = ['smashed', 'combined', 'rang'].includes(type);
    const spark = isStruck ? this.kit.draw(nodeAt(this.air, at), 'knock', MIDDLE, MIDDLE, 0) : undefined;
    return (progress: number) => {
      if (gone) gone.alpha = 1 - 0.6 * progress;
      spark?.scale.set(progress);
    };
  }
}
