// Walking, pushing, carrying, grabbing and bumping.

import { easeQuadOut, easeSinOut } from 'd3-ease';
import { PIECES } from '../../sim/castle/things';
import type { Point } from '../../sim/grid';
import { isOneOf, stepsBetween } from '../../sim/grid';
import { between, hump, mix, offsetOf, shifted, wobble } from '../kit';
import type { Perch, PieceSprite } from './piece-sprite';
import type { CastleTimeline, EventOf } from './timeline';

const GRAB_MS = 110;
const BUMP_MS = 170;
const PUSH_RIPPLE_MS = 16;
const DRIFT_MS = 230;

const blend = (from: Perch, to: Perch, share: number, hop = 0): Perch => ({
  at: between(from.at, to.at, share),
  height: mix(from.height, to.height, share) + hop * hump(share),
});

/** Moves a piece from where it is drawn to its rest on `to`, hopping if it changes level. */
export function slide(
  timeline: CastleTimeline,
  piece: PieceSprite,
  to: Point,
  delay: number,
  duration: number,
  tilt = 0,
) {
  const { scene } = timeline;
  const from = piece.perch;
  timeline.run({
    delay,
    duration,
    ease: easeSinOut,
    update: (progress) => {
      const perch = scene.perchOf(piece, to);
      if (progress > 0.5) piece.standOn(scene.fixtures.footing(to));
      piece.moveTo(blend(from, perch, progress, Math.min(12, Math.abs(perch.height - from.height))));
      piece.deform(0, tilt * hump(progress));
    },
    done: () => scene.settle(to, piece),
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
  if (kind === 'duck') timeline.sound('quack', time - 60);
}

/** Shakes a piece that was struck or shoved and could not move. */
export function jolt(timeline: CastleTimeline, at: Point, way: Point, delay: number) {
  const piece = timeline.scene.pieceAt(at);
  if (!piece) return;
  const { perch } = piece;
  timeline.run({
    delay,
    duration: BUMP_MS,
    update: (progress) => piece.moveTo({ ...perch, at: shifted(perch.at, way, 0.1 * wobble(progress, 2)) }),
    done: () => timeline.scene.settle(at, piece),
  });
}

export function walk(timeline: CastleTimeline, { from, to }: EventOf<'moved'>) {
  const { hero, effects } = timeline.scene;
  const { pace } = timeline;
  const isPushing = timeline.has((event) => event.type === 'moved' && event.by === 'player');
  const pose = isPushing && !hero.isHolding ? 'push' : hero.stride(hero.isHolding);
  const way = offsetOf(hero.facing);
  hero.at = to;
  timeline.run({
    duration: pace + 30,
    update: (progress) => {
      const share = easeSinOut(Math.min(1, (progress * (pace + 30)) / pace));
      const lean = pose === 'push' ? 0.14 * hump(progress) : 0;
      hero.draw(pose, shifted(between(from, to, share), way, lean), hero.facing, isPushing ? 0 : 5 * hump(share));
    },
    done: hero.rest,
  });
  if (isPushing) effects.swell('dust', [from[0], from[1] + 0.33], 20);
  timeline.sound('step');
  timeline.waitUntil(pace);
}

/** He leans towards something and comes back. */
function lunge(timeline: CastleTimeline, way: Point) {
  const { hero } = timeline.scene;
  const pose = hero.isHolding ? 'hold' : 'push';
  timeline.run({
    duration: BUMP_MS,
    update: (progress) => hero.draw(pose, shifted(hero.at, way, 0.16 * hump(easeQuadOut(progress)))),
    done: hero.rest,
  });
}

/** A piece that is pushed or carried, or a ghost's own step. */
export function shift(timeline: CastleTimeline, piece: PieceSprite, event: EventOf<'moved'>) {
  const { what, from, to, why, by } = event;
  const isGhostly = what === 'ghost' || by === 'ghost';
  const delay = by === 'player' && !timeline.scene.hero.holdsTower ? PUSH_RIPPLE_MS * timeline.rank(from) : 0;
  const duration = isGhostly ? DRIFT_MS : timeline.pace;
  slide(
    timeline,
    piece,
    to,
    delay,
    duration,
    (what === 'ghost' ? 0.2 : what === 'heavy' ? 0 : 0.05) * (to[0] - from[0]),
  );
  arrive(timeline, piece, event, delay + duration);
  if (what === 'ghost') timeline.sound('ghost');
  if (why !== 'push') return;
  timeline.sound(what === 'heavy' ? 'push-heavy' : 'push');
  const isNearest = by === 'player' && stepsBetween(timeline.origin, from) === 1;
  const heSteps = timeline.has((other) => other.type === 'moved' && other.what === 'player');
  if (isNearest && !heSteps) lunge(timeline, offsetOf(timeline.scene.hero.facing));
}

export function turn(timeline: CastleTimeline, { facing }: EventOf<'turned'>) {
  const { hero } = timeline.scene;
  hero.facing = facing;
  if (timeline.has(({ type }) => type !== 'turned')) return;
  timeline.run({ duration: GRAB_MS, update: (progress) => hero.draw('stand', hero.at, facing, 5 * hump(progress)) });
  timeline.sound('turn');
}

export function grab(timeline: CastleTimeline, { at, what }: EventOf<'grabbed'>) {
  const { scene } = timeline;
  scene.hero.held = scene.pieceAt(at);
  scene.hero.rest();
  if (scene.hero.held) slide(timeline, scene.hero.held, at, 0, GRAB_MS);
  timeline.sound(what === 'duck' ? 'quack' : 'grab');
  timeline.waitUntil(GRAB_MS / 2);
}

export function release(timeline: CastleTimeline) {
  const { scene } = timeline;
  const { held } = scene.hero;
  scene.hero.held = undefined;
  // What a door took or he ate has a going of its own.
  if (!held || scene.pieceAt(scene.facedCell) !== held) return;
  scene.hero.rest();
  slide(timeline, held, scene.facedCell, 0, GRAB_MS);
  timeline.sound('release');
}

export function bump(timeline: CastleTimeline, { at, toward, blocker }: EventOf<'bumped'>) {
  const { scene } = timeline;
  const way = offsetOf(toward);
  const isDropped = timeline.has(({ type }) => type === 'released');
  lunge(timeline, way);
  for (let cell = shifted(at, way, -1); scene.pieceAt(cell); cell = shifted(cell, way, -1)) {
    if (scene.pieceAt(cell) !== scene.hero.held) jolt(timeline, cell, way, 20 + PUSH_RIPPLE_MS * timeline.rank(cell));
  }
  if (scene.hero.held && !isDropped) jolt(timeline, scene.facedCell, way, 0);
  if (isOneOf(PIECES, blocker)) jolt(timeline, at, way, 30);
  // Walking into a wall needs no explaining, and happens often.
  const isPlain = stepsBetween(timeline.origin, at) === 1 && ['wall', 'secret-door', 'outside'].includes(blocker);
  scene.effects.blame(at, 30, isPlain ? 0.35 : 0.9);
  scene.effects.swell('knock', shifted(at, way, -0.5), 40);
  timeline.sound('bump');
}
