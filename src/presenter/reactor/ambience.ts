import type { Easel } from '../stage';

const FRAME_MS = 1000 / 30;
const FRAMES_UNTIL_IDLE = 300;

/** The clock of whatever flows and flickers. It runs for ten seconds after each `wake`, then asks for no more frames. */
export class Ambience {
  private timer: ReturnType<typeof setInterval> | undefined;
  private frame = 0;
  private lastFrame = 0;

  constructor(
    private readonly stage: Easel,
    private readonly animate: (seconds: number) => void,
  ) {}

  wake() {
    if (this.stage.isFilmed) return;
    this.lastFrame = this.frame + FRAMES_UNTIL_IDLE;
    this.timer ??= setInterval(() => this.tick(), FRAME_MS);
  }

  stop() {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private tick() {
    if (this.stage.reducedMotion || this.frame >= this.lastFrame) return this.stop();
    this.animate((++this.frame * FRAME_MS) / 1000);
    this.stage.invalidate();
  }
}
