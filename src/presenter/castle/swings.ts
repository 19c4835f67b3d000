// The overhead swing, and what its blow does.
import { easeBackOut, easeSinIn, easeSinInOut } from 'd3-ease';
import type { PieceType } from '../../sim/castle/piece-types';
import type { Facing, Point } from '../../sim/grid';
import { between, facingTowards, hump, mix, offsetOf, pointKey, shifted, wobble } from '../kit';
import type { Perch, PieceSprite } from './piece-sprite';
import { arrive, jolt, slide } from './steps';
import { type CastleTimeline, type EventOf, STEP_MS, SWING_MS } from './timeline';

const OVERHEAD = 105;
const REBOUND_MS = 190;
const KNOCK_RIPPLE_MS = 22;
/** A blocked swing stays on its mark this long, to be seen. */
const HIT_MS = 70;
const FUSE_MS = 150;

const blowOf = (timeline: CastleTimeline): Point => shifted([0, 0], offsetOf(timeline.faced), -1);

/** Draws the hero and his piece some way through a swing. The piece passes over his head, and ends tilted by `strike`. */
function heave(
  timeline: CastleTimeline,
  piece: PieceSprite,
  from: Perch,
  to: Perch,
  side: Facing,
  progress: number,
  strike = 0,
) {
  const rise = hump(progress);
  const at = between(between(from.at, to.at, progress), timeline.origin, 0.6 * rise);
  piece.moveTo({ at, height: mix(from.height, to.height, progress) + OVERHEAD * rise });
  piece.deform(0, 0.45 * rise * Math.sign(to.at[0] - from.at[0]) + strike * progress ** 2, 1 + 0.1 * rise);
  const pose = progress > 0.08 && progress < 0.92 ? 'swing' : 'hold';
  timeline.scene.hero.draw(pose, timeline.origin, progress < 0.5 ? timeline.faced : side);
}

export function swing(timeline: CastleTimeline, piece: PieceSprite, event: EventOf<'moved'>) {
  const { scene } = timeline;
  const { to } = event;
  const from = piece.perch;
  const side = facingTowards(timeline.origin, to);
  timeline.run({
    duration: SWING_MS,
    ease: easeSinInOut,
    update: (progress) => heave(timeline, piece, from, scene.perchOf(piece, to), side, progress),
    done: () => {
      scene.settle(to, piece);
      scene.hero.rest();
    },
  });
  timeline.run({ delay: SWING_MS, duration: 140, update: (progress) => piece.deform(0.2 * wobble(progress, 2)) });
  timeline.sound('swing');
  if (scene.fixtures.footing(to) !== 'water') {
    timeline.sound('land', SWING_MS);
    for (const across of [-0.36, 0.36]) scene.effects.swell('dust', [to[0] + across, to[1] + 0.3], SWING_MS);
  }
  arrive(timeline, piece, event, SWING_MS);
}

export function knock(timeline: CastleTimeline, piece: PieceSprite, event: EventOf<'moved'>) {
  const { from, to } = event;
  // It starts a little before the blow, so that the swung piece never lands on top of it.
  const delay = SWING_MS - 45 + KNOCK_RIPPLE_MS * timeline.rank(from);
  slide(timeline, piece, to, delay, STEP_MS, 0.12 * (to[0] - from[0]));
  timeline.scene.effects.swell('knock', shifted(from, blowOf(timeline), -0.3), delay);
  timeline.sound('knock', delay, 1 + 0.06 * timeline.rank(from));
  arrive(timeline, piece, event, delay + STEP_MS);
}

/** The piece comes down on what is in its way, and bounces back into his hands. */
export function rebound(timeline: CastleTimeline, { aim, line, at }: EventOf<'swing-blocked'>) {
  const { scene } = timeline;
  const { held } = scene.hero;
  if (!held) return;
  const [home, from, way] = [scene.facedCell, held.perch, blowOf(timeline)];
  const to = { at: shifted(aim, way, -0.4), height: 18 };
  const side = facingTowards(timeline.origin, aim);
  const strike = held.type.kind === 'hammer' ? (way[0] || aim[0] - timeline.origin[0]) * 1.1 - 0.5 : 0;
  const update = (progress: number) => heave(timeline, held, from, to, side, progress, strike);
  timeline.run({ duration: SWING_MS, ease: easeSinIn, update });
  timeline.run({
    delay: SWING_MS + HIT_MS,
    duration: REBOUND_MS,
    update: (progress) => update(1 - easeSinInOut(progress)),
    done: () => {
      scene.settle(home, held);
      scene.hero.rest();
    },
  });
  for (const cell of line) jolt(timeline, cell, way, timeline.blowAt(cell));
  scene.effects.swell('knock', shifted(aim, way, -0.25), SWING_MS);
  if (!timeline.has(({ type }) => ['smashed', 'combined', 'rang'].includes(type))) {
    scene.effects.blame(at, timeline.blowAt(at), 0.9);
  }
  timeline.sound('swing');
  timeline.sound('clang', SWING_MS);
  timeline.waitUntil(Math.max(SWING_MS + HIT_MS, timeline.blowAt(at)));
}

/** A new piece springs up on a cell. */
function spring(timeline: CastleTimeline, type: PieceType, at: Point, delay: number) {
  const { scene } = timeline;
  const piece = scene.create(type);
  scene.put(piece, at);
  scene.settle(at);
  piece.deform(0, 0, 0);
  const { perch } = piece;
  timeline.run({
    delay,
    duration: 280,
    update: (progress) => {
      piece.moveTo({ at, height: perch.height + 30 * hump(progress) });
      piece.deform(0, 0, mix(0.4, 1, easeBackOut(progress)));
    },
  });
}

export function smash(timeline: CastleTimeline, { at, what, spilled }: EventOf<'smashed'>) {
  const { effects } = timeline.scene;
  const piece = timeline.scene.take(at);
  const time = timeline.blowAt(at) + 50;
  timeline.run({
    delay: time - 50,
    duration: 50,
    update: (progress) => piece?.deform(0.3 * progress),
    done: () => piece?.remove(),
  });
  effects.burst('dust', at, time);
  effects.burst(what === 'box' || what === 'hammer' ? 'splinter' : 'crumb', at, time);
  timeline.sound('smash', time);
  if (spilled) spring(timeline, spilled, at, time);
}

export function combine(timeline: CastleTimeline, { at, from, result }: EventOf<'combined'>) {
  const { scene } = timeline;
  const delay = timeline.blowAt(from);
  for (const cell of [at, from]) {
    const key = scene.take(cell);
    timeline.run({
      delay,
      duration: FUSE_MS,
      update: (progress) => {
        key?.moveTo({ at: between(cell, at, progress ** 2), height: 20 * progress });
        key?.deform(0, cell === at ? progress / 2 : -progress / 2);
      },
      done: () => key?.remove(),
    });
  }
  scene.effects.swell('flash', at, delay + FUSE_MS);
  scene.effects.burst('glitter', at, delay + FUSE_MS);
  timeline.sound('combine', delay);
  spring(timeline, result, at, delay + FUSE_MS);
}

export function ring(timeline: CastleTimeline, { at, on }: EventOf<'rang'>) {
  const { fixtures, effects } = timeline.scene;
  const delay = timeline.blowAt(at);
  const bell = fixtures.bells.get(pointKey(at));
  timeline.run({ delay, duration: 520, update: (progress) => bell?.(on ? progress : 1 - progress) });
  for (const echo of [0, 140]) effects.swell('chime', at, delay + echo);
  timeline.sound('bell', delay, on ? 1 : 0.84);
}
