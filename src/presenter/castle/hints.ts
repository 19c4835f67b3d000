import type { Container } from 'pixi.js';
import type { CastleEvent } from '../../sim/castle/events';
import type { Facing, Point } from '../../sim/grid';
import { Hints } from '../hints';
import { between, facingTowards, MIDDLE, nodeAt, place, pointKey } from '../kit';
import { Hero } from './hero';
import type { CastleKit } from './kit';
import { sweep } from './swings';
import type { EventOf } from './timeline';

export class CastleHints extends Hints<CastleEvent> {
  constructor(
    protected override readonly kit: CastleKit,
    private readonly hero: Hero,
    private readonly tower?: { sketch(parent: Container): void },
  ) {
    super(kit);
  }

  protected rehearse(batches: readonly (readonly CastleEvent[])[], cast: Container) {
    const double = new Hero(this.kit, cast);
    const phantoms = new Map<string, Container>();
    let { at, facing } = this.hero;
    let isHolding = this.hero.isHolding;
    double.draw('stand', at, facing);

    batches.forEach((events, index) => {
      const animate = (update: (progress: number) => void) => this.act(index, update);
      const origin = at;
      for (const event of events) {
        if (event.type === 'turned') facing = event.facing;
        else if (event.type === 'grabbed' || event.type === 'released') isHolding = event.type === 'grabbed';
        else if (event.type === 'moved' && event.what === 'player') at = event.to;
        else if (event.type === 'moved') animate(this.glide(cast, phantoms, event, origin));
        else if (event.type === 'tower-moved') animate(this.haul(cast, phantoms, event));
        else if ('at' in event) animate(this.mention(phantoms, event));
      }
      for (const event of events)
        if (event.type === 'moved' && event.what === 'robot' && event.why === 'walk')
          this.leaveFootfall(index, event.from, event.to);
      const [to, turned] = [at, facing];
      const isSwing = events.some(
        (event) => event.type === 'swing-blocked' || ('why' in event && event.why === 'swing'),
      );
      const still = isHolding ? 'hold' : 'stand';
      const moving = isSwing ? 'swing' : origin === to ? still : double.stride(isHolding);
      this.leaveFootfall(index, origin, to);
      animate((progress) => double.draw(progress < 1 ? moving : still, between(origin, to, progress), turned));
    });
  }

  private glide(cast: Container, phantoms: Map<string, Container>, event: EventOf<'moved'>, origin: Point) {
    const { what, from, to, why } = event;
    let phantom = phantoms.get(pointKey(from));
    if (!phantom) {
      phantom = nodeAt(cast, from);
      phantom.visible = false;
      this.kit.draw(phantom, what);
    }
    phantoms.delete(pointKey(from));
    phantoms.set(pointKey(to), phantom);
    return (progress: number) => {
      phantom.visible = true;
      if (what === 'robot' && why === 'walk') this.turnRobot(phantom, facingTowards(from, to));
      place(phantom, why === 'swing' ? sweep(origin, from, to, progress) : between(from, to, progress));
    };
  }

  private turnRobot(phantom: Container, facing: Facing) {
    phantom.removeChildren();
    this.kit.draw(phantom, `robot-stand-${facing}`, MIDDLE, 90, 0.94);
  }

  private haul(cast: Container, phantoms: Map<string, Container>, { from, to }: EventOf<'tower-moved'>) {
    const phantom = phantoms.get('tower') ?? nodeAt(cast, from);
    if (!phantoms.has('tower')) {
      phantom.visible = false;
      this.tower?.sketch(phantom);
      phantoms.set('tower', phantom);
    }
    return (progress: number) => {
      phantom.visible = true;
      place(phantom, between(from, to, progress));
    };
  }

  /** Fades a phantom that is used up, and leaves a spark where a blow would tell. */
  private mention(phantoms: Map<string, Container>, { type, at }: { type: string; at: Point }) {
    const isUsedUp = ['smashed', 'combined', 'collected', 'cooked', 'key-consumed', 'sank', 'fell'].includes(type);
    const gone = isUsedUp ? phantoms.get(pointKey(at)) : undefined;
    if (gone) phantoms.delete(pointKey(at));
    const isStruck = ['smashed', 'combined', 'rang'].includes(type);
    const spark = isStruck ? this.kit.draw(nodeAt(this.air, at), 'knock', MIDDLE, MIDDLE, 0) : undefined;
    return (progress: number) => {
      if (gone) gone.alpha = 1 - 0.6 * progress;
      spark?.scale.set(progress);
    };
  }
}
