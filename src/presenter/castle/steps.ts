// Walking, pushing, carrying, grabbing and bumping.

import { easeQuadOut, easeSinIn, easeSinInOut, easeSinOut } from 'd3-ease';
import { PIECES, type PieceKind } from '../../sim/castle/things';
import type { Point } from '../../sim/grid';
import { isOneOf, samePoint, stepsBetween } from '../../sim/grid';
import { between, facingTowards, hump, offsetOf, shifted, wobble } from '../kit';
import type { Pose } from './hero';
import { blend, type Perch, type PieceSprite } from './piece-sprite';
import { type CastleTimeline, type EventOf, LANDING_MS } from './timeline';

const GRAB_MS = 110;
const BUMP_MS = 170;
const PUSH_RIPPLE_MS = 16;
const DRIFT_MS = 230;

/** How a thing gets along: how far it tilts, how often it rocks, how high it hops, and how much it squashes. */
const GAITS: Partial<Record<PieceKind, readonly number[]>> = {
  heavy: [0.05, 2, 0, 0],
  duck: [0.45, 4, 12, 0.2],
  ghost: [0.4, 2, -9, -0.22],
  robot: [0.22, 2, 7, 0.12],
};
const PLAIN_GAIT = [0.1, 2, 0, 0];
/** A thing goes on rocking for this long after it has stopped. */
export const SETTLE_MS = 130;

/** Where a key sits, point first, if this move brings it to its lock on a cell. */
export function seatOf({ scene: { hero }, events }: CastleTimeline, key: PieceSprite, at: Point): Perch | undefined {
  const arrival = events.findLast((event) => event.type === 'moved' && samePoint(event.to, at));
  const isUsed = events.some((event) => event.type === 'key-consumed' && samePoint(event.at, at));
  if (!isUsed || arrival?.type !== 'moved') return undefined;
  const facing = key === hero.held ? hero.facing : facingTowards(arrival.from, at);
  return { ...key.perchOn(shifted(at, offsetOf(facing), -0.22), 'floor', facing), height: 0 };
}

/** Moves a piece from where it is drawn to its rest on `to`, hopping if it changes level. */
export function slide(
  timeline: CastleTimeline,
  piece: PieceSprite,
  to: Point,
  delay: number,
  duration: number,
  ease: (progress: number) => number = easeSinOut,
  [across, down]: Point = [0, 0],
) {
  const { scene } = timeline;
  const perch = seatOf(timeline, piece, to) ?? scene.perchOf(piece, to);
  const footing = scene.fixtures.footing(to);
  const [tilt, rocks, hop, squash] = GAITS[piece.type.kind] ?? PLAIN_GAIT;
  let from: Perch;
  timeline.run({
    delay,
    duration: duration + SETTLE_MS,
    start: () => {
      from = piece.perch;
    },
    update: (progress) => {
      const share = ease(Math.min(1, progress * (1 + SETTLE_MS / duration)));
      const rock = wobble(progress, rocks);
      const lift = (hop + Math.min(12, Math.abs(perch.height - from.height))) * hump(share);
      piece.standOn(share > 0.5 ? footing : piece.footing, progress < 0.8);
      piece.moveTo(
        blend(from, perch, share, lift),
        (squash + 0.08 * Math.abs(down)) * rock,
        tilt * rock * (across + 0.4 * down),
      );
    },
  });
}

/** The sights and sounds of a piece arriving on a cell. */
export function arrive(timeline: CastleTimeline, piece: PieceSprite, { from, to }: EventOf<'moved'>, time: number) {
  const { fixtures, effects } = timeline.scene;
  const { kind } = piece.type;
  const footing = fixtures.footing(to);
  timeline.waitUntil(time);
  if (footing === 'goal') {
    timeline.sound('goal', time);
    effects.burst('glitter', to, time);
  } else if (footing === 'water' && kind !== 'ghost' && kind !== 'heavy') {
    effects.swell('splash', [to[0], to[1] + 0.25], time - 30);
    if (fixtures.footing(from) !== 'water') timeline.sound('splash', time - 30);
  }
  if (kind !== 'duck') return;
  timeline.sound('quack', time - 60);
  effects.burst('feather', to, time - 60);
}

/** Shakes a piece that was struck or shoved and could not move. */
export function jolt(timeline: CastleTimeline, at: Point, way: Point, delay: number) {
  const piece = timeline.scene.pieceAt(at);
  if (!piece) return;
  const perch = timeline.scene.perchOf(piece, at);
  timeline.run({
    delay,
    duration: BUMP_MS,
    update: (progress) => piece.moveTo({ ...perch, at: shifted(perch.at, way, 0.1 * wobble(progress, 2)) }),
    done: () => timeline.scene.settle(at, piece),
  });
}

export function walk(timeline: CastleTimeline, { from, to }: EventOf<'moved'>) {
  const { hero, effects, kit } = timeline.scene;
  const { pace, ease } = timeline;
  const isPushing = timeline.has((event) => event.type === 'moved' && event.by === 'player');
  const pose = isPushing ? 'push' : hero.stride(hero.isHolding);
  hero.at = to;
  timeline.run({
    duration: pace + LANDING_MS,
    update: (progress) => {
      const share = ease(Math.min(1, progress * (1 + LANDING_MS / pace)));
      const [hop, squash] = isPushing ? [0, 0] : [7 * hump(share), -0.07 * Math.sin(2 * Math.PI * progress)];
      hero.draw(pose, between(from, to, share), hero.facing, hop, Math.sqrt(hump(progress)), squash);
    },
    done: hero.rest,
  });
  if (isPushing) effects.swell('dust', [from[0], from[1] + 0.33], 20, kit.ground);
  timeline.sound('step');
  timeline.waitUntil(pace);
}

/** He leans towards something and comes back. */
function lunge(timeline: CastleTimeline, way: Point, pose: Pose = 'push') {
  const { hero } = timeline.scene;
  timeline.run({
    duration: BUMP_MS,
    update: (progress) => {
      const amount = hump(easeQuadOut(progress));
      hero.draw(pose, shifted(hero.at, way, 0.14 * amount), hero.facing, 0, amount);
    },
    done: hero.rest,
  });
}

/** Puts his hands on a piece for a while. */
export function handle(timeline: CastleTimeline, piece: PieceSprite, until: number) {
  timeline.scene.hero.takeHold(piece);
  timeline.letGoAt = until;
}

/** His hands leave what he has finished with. */
export function letGo(timeline: CastleTimeline) {
  const { letGoAt: delay, scene } = timeline;
  if (delay)
    timeline.run({ delay, duration: GRAB_MS, ease: easeSinOut, update: (progress) => scene.hero.letGo(progress) });
}

/** A piece that is pushed or carried, or a ghost's own step. */
export function shift(timeline: CastleTimeline, piece: PieceSprite, event: EventOf<'moved'>) {
  const { what, from, to, why, by } = event;
  const { scene, pace, heSteps } = timeline;
  const { hero } = scene;
  const way = shifted(to, from, -1);
  const delay = by === 'player' && !hero.holdsTower ? PUSH_RIPPLE_MS * timeline.rank(from) : 0;
  const [duration, ease] = what === 'ghost' || by === 'ghost' ? [DRIFT_MS, easeSinInOut] : [pace, timeline.ease];
  slide(timeline, piece, to, delay, duration, ease, way);
  arrive(timeline, piece, event, delay + duration);
  if (what === 'ghost') {
    timeline.sound('ghost');
    for (const share of [0, 0.25, 0.5]) scene.effects.swell('wisp', between(from, to, share), duration * (share + 0.4));
  }
  if (why !== 'push') return;
  timeline.sound(what === 'heavy' ? 'push-heavy' : 'push');
  if (by !== 'player' || hero.isHolding || timeline.rank(from) > 0) return;
  // If he cannot follow it, he shoves it off.
  handle(timeline, piece, heSteps ? pace : 0.3 * pace);
  if (!heSteps) lunge(timeline, way);
}

export function turn(timeline: CastleTimeline, { facing }: EventOf<'turned'>) {
  const { hero } = timeline.scene;
  hero.facing = facing;
  if (timeline.has(({ type }) => type !== 'turned')) return;
  timeline.run({
    duration: GRAB_MS,
    update: (progress) => hero.draw('stand', hero.at, facing, 6 * hump(progress), 0, -0.1 * wobble(progress, 2)),
  });
  timeline.sound('turn');
}

export function grab(timeline: CastleTimeline, { at, what }: EventOf<'grabbed'>) {
  const { scene } = timeline;
  scene.hero.held = scene.pieceAt(at);
  if (scene.hero.held) {
    scene.hero.takeHold(scene.hero.held);
    // He stoops, and it comes up as he straightens.
    lunge(timeline, offsetOf(scene.hero.facing), 'wind');
    slide(timeline, scene.hero.held, at, 0, GRAB_MS, easeSinIn);
  }
  timeline.sound(what === 'duck' ? 'quack' : 'grab');
  timeline.waitUntil(GRAB_MS / 2);
}

export function release(timeline: CastleTimeline) {
  const { scene } = timeline;
  const { held } = scene.hero;
  scene.hero.held = undefined;
  // What a door took or he ate has a going of its own.
  if (!held || scene.pieceAt(scene.facedCell) !== held) return;
  slide(timeline, held, scene.facedCell, 0, GRAB_MS);
  handle(timeline, held, GRAB_MS);
  if (!timeline.has(({ type }) => type === 'bumped')) lunge(timeline, offsetOf(scene.hero.facing), 'hold');
  timeline.sound('release');
}

export function bump(timeline: CastleTimeline, { at, toward, blocker }: EventOf<'bumped'>) {
  const { scene } = timeline;
  const way = offsetOf(toward);
  const isDropped = timeline.has(({ type }) => type === 'released');
  const ahead = scene.pieceAt(scene.facedCell);
  if (ahead && !scene.hero.grip && ahead.type.kind !== 'ghost') handle(timeline, ahead, BUMP_MS);
  lunge(timeline, way);
  for (let cell = shifted(at, way, -1); scene.pieceAt(cell); cell = shifted(cell, way, -1)) {
    if (scene.pieceAt(cell) !== scene.hero.held && !(isDropped && scene.pieceAt(cell) === ahead))
      jolt(timeline, cell, way, 20 + PUSH_RIPPLE_MS * timeline.rank(cell));
  }
  if (scene.hero.held && !isDropped) jolt(timeline, scene.facedCell, way, 0);
  if (isOneOf(PIECES, blocker)) jolt(timeline, at, way, 30);
  // Walking into a wall needs no explaining, and happens often.
  const isPlain = stepsBetween(timeline.origin, at) === 1 && ['wall', 'secret-door', 'outside'].includes(blocker);
  scene.effects.blame(at, 30, isPlain ? 0.35 : 0.9);
  scene.effects.swell('knock', shifted(at, way, -0.5), 40);
  timeline.sound('bump');
}
