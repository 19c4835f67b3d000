import type { Kit } from './kit';
import type { Beat } from './motion';

/** What the animations of one batch of events share. Times are in milliseconds from the input. */
export class Timeline<Scene extends { readonly kit: Kit }> {
  /** When the latest cause is over, so that its effects can begin. */
  clock = 0;
  private readonly heard = new Set<string>();

  constructor(readonly scene: Scene) {}

  run(beat: Beat) {
    this.scene.kit.stage.motion.run(beat);
  }

  waitUntil(time: number) {
    this.clock = Math.max(this.clock, time);
  }

  /** Plays a sound only the first time that it is asked for, so that ten gates opening together sound like one. */
  protected hearOnce(sound: string, play: () => void) {
    if (!this.heard.has(sound)) play();
    this.heard.add(sound);
  }
}
