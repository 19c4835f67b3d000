import { titleOfLevel } from '../../games/campaign';
import type { Arrival, Level } from '../../games/game';
import { Gif } from '../../presenter/clip/gif';
import { Palette } from '../../presenter/clip/palette';
import { MOST_CELLS, shotOf } from '../../presenter/clip/shot';
import { Studio } from '../../presenter/clip/studio';
import { Replayer } from '../../store/replayer';
import { settingsOf } from '../../store/settings';
import type { AppState } from '../../store/store';
import type { GameUi } from '../game-ui';
import { plural } from '../kit/words';
import { BEAT_MS, perform, type Take } from './perform';

const MOST_MOVES = 10_000;
/** Moves that would take longer than this are sped up to fit. */
const LONGEST_MS = 24_000;

const FRAME_MS = 40;
/** Chats commonly refuse a file of 10 MB. To stay well within that, frames are left out while a clip is ahead of this. */
const BYTES = { atFirst: 500_000, aFrame: 10_000 };
const [FIRST_FRAME_MS, LAST_FRAME_MS] = [800, 1600];
/** The frames that colours are chosen from: about this many, and one every so often in the ending. */
const SAMPLES = 16;
const SAMPLE_ENDING_MS = 400;
/** The share of the work that choosing them is, roughly. */
const REHEARSAL = 0.2;

const TOO_LONG = `This replay is too long: a clip holds at most ${MOST_MOVES.toLocaleString('en')} moves.`;
const TOO_FAR = `This replay goes too far: a clip shows at most ${MOST_CELLS} cells each way.`;

/** Why a replay cannot be a clip, in words for the player. */
export class Refusal extends Error {}

export interface Order {
  readonly level: Level;
  readonly arrival?: Arrival;
  readonly ui: GameUi;
  readonly letters: string;
  readonly state: AppState;
}

/** Where whoever is steered stands, from the start to the last move. It leaves the replayer at its end. */
function walkOf(replayer: Replayer) {
  return Array.from({ length: replayer.length + 1 }, (_, position) => {
    replayer.seek(position);
    return replayer.helm.at();
  });
}

/** Films a replay as a GIF. `onProgress` is awaited often, with the share that is done, and may throw to stop it. */
export async function makeClip(
  { level, arrival, ui, letters, state }: Order,
  onProgress: (share: number) => Promise<void>,
) {
  if (letters.length > MOST_MOVES) throw new Refusal(TOO_LONG);
  const replayer = new Replayer(level, letters, arrival);
  const shot = shotOf(level, walkOf(replayer));
  if (!shot) throw new Refusal(TOO_FAR);
  const score = () => plural(replayer.cost, level.game.unit);
  const studio = await Studio.open(shot, ui.sceneryOf(level), titleOfLevel(level), score());
  /** Each take has a view of its own, since one remembers who was steered and how the robot faced. */
  const film = async (take: Take) => {
    const view = await ui.createView(studio, level, replayer.puzzle, { outfit: settingsOf(state).outfit }, state);
    return perform(studio, view, replayer, take).finally(() => view.destroy());
  };
  const draw = () => studio.draw(score()).map((part) => studio.read(part));
  const share = () => replayer.position / (replayer.length + 1);

  // A rehearsal finds the colours and the length, so that no frame need be kept.
  const samples: Uint8ClampedArray[] = [];
  const sample = () => samples.push(...draw().map(({ data }) => data));
  const playedMs = await film({
    stepMs: (replayer.length * BEAT_MS) / SAMPLES,
    endingStepMs: SAMPLE_ENDING_MS,
    onStart: sample,
    onFrame: sample,
    breathe: () => onProgress(REHEARSAL * share()),
  });
  samples.push(studio.read(studio.frame).data);

  const gif = new Gif(studio.frame, new Palette(samples));
  const haste = Math.max(1, playedMs / LONGEST_MS);
  let allowedBytes = BYTES.atFirst;
  await film({
    stepMs: FRAME_MS * haste,
    endingStepMs: FRAME_MS,
    onStart() {
      draw();
      gif.add([studio.read(studio.frame)], FIRST_FRAME_MS);
    },
    onFrame() {
      allowedBytes += BYTES.aFrame;
      gif.add(gif.bytes.length < allowedBytes ? draw() : [], FRAME_MS);
    },
    breathe: () => onProgress(REHEARSAL + (1 - REHEARSAL) * share()),
  });
  gif.add(draw(), LAST_FRAME_MS);
  gif.end();
  return { bytes: gif.bytes, haste };
}
