import type { ReactorEvent } from '../../sim/reactor/events';
import type { PlantView } from '../../sim/reactor/view';
import { playSound } from '../sound';
import type { OfType } from '../view';
import type { Scene } from './scene';

export type EventOf<Type> = OfType<ReactorEvent, Type>;

/** What the animations of one batch of events share. Times are in milliseconds from the input. */
export class Playback {
  /** When the latest cause is over, so that its effects can begin. */
  clock = 0;
  private readonly heard = new Set<string>();

  constructor(
    readonly scene: Scene,
    readonly after: PlantView,
  ) {}

  /** Changes the picture, now or over a while. It is carried to its end even if playback is cut short. */
  run(duration: number, update: (progress: number) => void, delay = this.clock) {
    this.scene.kit.stage.motion.run({ delay, duration, update });
  }

  /** Sets off sounds and sparks, unless playback has been cut short by then. */
  cue(start: () => void, delay = this.clock) {
    const { scene } = this;
    const { take } = scene;
    if (delay === 0) start();
    else scene.kit.stage.motion.run({ delay, lingers: true, start: () => take === scene.take && start() });
  }

  /** Each sound is heard once in a batch, however many cells make it. */
  sound(name: string, delay = this.clock) {
    if (!this.heard.has(name)) this.cue(() => playSound(name, 'reactor'), delay);
    this.heard.add(name);
  }
}
