import type { Studio } from '../../presenter/clip/studio';
import type { BoardView } from '../../presenter/view';
import type { Replayer } from '../../store/replayer';

/** How long a move takes, unless its motion is a feat such as a swing or a pulse. That is waited for, but not for ever. */
export const BEAT_MS = 240;
const FEAT_MS = { least: 420, most: 900 };
/** The last move is shown until its sparks have died down. */
const LONGEST_ENDING_MS = 4000;
/** What flows and flickers changes pixels all over a room, so it moves on only once in this many frames. */
const FRAMES_A_FLOW = 3;

export interface Take {
  /** How much of the replay's own time passes between frames: up to its last move, and from that on. */
  readonly stepMs: number;
  readonly endingStepMs: number;
  onStart(): void;
  onFrame(): void;
  /** Awaited after every move and every frame. */
  breathe(): Promise<void>;
}

/** Plays a replay from start to end on a studio's clock. Gives the time that it took to reach its last move. */
export async function perform(studio: Studio, view: BoardView, replayer: Replayer, take: Take): Promise<number> {
  const started = studio.now;
  let lastFrameAt = started;
  let frames = 0;

  const markSteered = () => replayer.helm.robot && view.steer?.(replayer.helm.who);
  async function frame(time: number) {
    studio.advanceTo(time);
    lastFrameAt = time;
    if (++frames % FRAMES_A_FLOW === 0) view.flow?.((time - started) / 1000);
    take.onFrame();
    await take.breathe();
  }
  /** Starts the next move, and says when it will be over. */
  function move() {
    replayer.forward();
    markSteered();
    for (const { events, after } of replayer.feed.getState().steps) view.play(events, after);
    const motionMs = studio.motion.endsAt - studio.now;
    return studio.now + (motionMs > FEAT_MS.least ? Math.min(motionMs, FEAT_MS.most) : BEAT_MS);
  }

  replayer.seek(0);
  view.show(replayer.puzzle.start);
  markSteered();
  view.flow?.(0);
  studio.motion.finish();
  take.onStart();
  while (replayer.position < replayer.length - 1) {
    const end = move();
    while (lastFrameAt + take.stepMs <= end) await frame(lastFrameAt + take.stepMs);
    studio.advanceTo(end);
    await take.breathe();
  }
  const playedMs = studio.now - started;
  move();
  const latestEnd = studio.now + LONGEST_ENDING_MS;
  do await frame(studio.now + take.endingStepMs);
  while (studio.motion.isBusy && studio.now < latestEnd);
  return playedMs;
}
