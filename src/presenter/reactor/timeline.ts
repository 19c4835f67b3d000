import type { ReactorEvent } from '../../sim/reactor/events';
import type { PlantView } from '../../sim/reactor/view';
import { Timeline } from '../timeline';
import type { OfType } from '../view';
import type { Scene } from './scene';

export type EventOf<Type> = OfType<ReactorEvent, Type>;

export class ReactorTimeline extends Timeline<Scene> {
  constructor(
    scene: Scene,
    readonly after: PlantView,
  ) {
    super(scene);
  }

  /** Changes the picture, now or over a while. It is carried to its end even if the animation is cut short. */
  change(duration: number, update: (progress: number) => void, delay = this.clock) {
    this.run({ delay, duration, update });
  }

  /** Sets off sounds and sparks, unless the animation has been cut short by then. */
  cue(start: () => void, delay = this.clock) {
    const { scene } = this;
    const { interruptions } = scene;
    if (delay === 0) start();
    else this.run({ delay, lingers: true, start: () => interruptions === scene.interruptions && start() });
  }

  sound(name: string, delay = this.clock) {
    this.hearOnce(name, () => this.cue(() => this.scene.kit.playSound(name, 'reactor'), delay));
  }
}
