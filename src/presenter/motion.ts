export interface Beat {
  /** Milliseconds from now until it starts. */
  readonly delay?: number;
  readonly duration?: number;
  /** One of d3-ease's curves, say. */
  readonly ease?: (progress: number) => number;
  /** For sparks and sounds, which nothing depends on: `finish` leaves them to run their course. */
  readonly lingers?: boolean;
  readonly start?: () => void;
  readonly update?: (progress: number) => void;
  readonly done?: () => void;
}

interface Running {
  readonly beat: Beat;
  readonly from: number;
  started: boolean;
}

/** Timed beats that can all be skipped to their end, so that input never waits for an animation. */
export class Motion {
  private running: Running[] = [];
  /** While beats are being played, what is to follow them. */
  private afterwards: Set<() => void> | undefined;

  /** `wake` asks for a frame, and `now` reads the clock that `advance` will be given. */
  constructor(
    private readonly wake: () => void = () => {},
    private readonly now = () => performance.now(),
  ) {}

  get isBusy() {
    return this.running.length > 0;
  }

  /** When the last beat that does not linger will be over. */
  get endsAt() {
    const endOf = ({ beat, from }: Running) => (beat.lingers ? 0 : from + (beat.duration ?? 0));
    return this.running.reduce((latest, each) => Math.max(latest, endOf(each)), this.now());
  }

  run(beat: Beat) {
    this.running.push({ beat, from: this.now() + (beat.delay ?? 0), started: false });
    this.wake();
  }

  /** Acts once the beats of this moment have all been played, however many of them ask; or at once, if none is playing. */
  lastly(act: () => void) {
    if (this.afterwards) this.afterwards.add(act);
    else act();
  }

  advance(now: number) {
    const afterwards = new Set<() => void>();
    this.afterwards = afterwards;
    try {
      this.playBeats(now);
    } finally {
      this.afterwards = undefined;
    }
    for (const act of afterwards) act();
  }

  private playBeats(now: number) {
    const due = this.running.toSorted((a, b) => a.from - b.from);
    this.running = [];
    for (const each of due) {
      const { duration = 0, ease, start, update, done } = each.beat;
      const elapsed = now - each.from;
      if (elapsed >= 0) {
        if (!each.started) start?.();
        each.started = true;
        const progress = elapsed >= duration ? 1 : elapsed / duration;
        update?.(ease && progress < 1 ? ease(progress) : progress);
      }
      if (elapsed >= duration) done?.();
      else this.running.push(each);
    }
  }

  /** Runs every beat that does not linger to its end, in the order they would have started. */
  finish() {
    const lingering: Running[] = [];
    while (this.isBusy) {
      lingering.push(...this.running.filter(({ beat }) => beat.lingers));
      this.running = this.running.filter(({ beat }) => !beat.lingers);
      this.advance(Number.POSITIVE_INFINITY);
    }
    this.running = lingering;
    this.wake();
  }

  /** Drops every beat where it is. */
  cancel() {
    this.running = [];
  }
}
