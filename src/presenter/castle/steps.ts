// Walking, pushing, carrying, grabbing and bumping.

import { Easing } from '@tweenjs/tween.js';
import { PIECES } from '../../sim/castle/things';
import type { Point } from '../../sim/grid';
import { isOneOf, stepsBetween } from '../../sim/grid';
import { between, hump, mix, offsetOf, shifted, wobble } from '../kit';
import type { Perch, Piece } from './piece';
import { type EventOf, STEP_MS, type Tick } from './tick';

const GRAB_MS = 110;
const BUMP_MS = 170;
const PUSH_RIPPLE_MS = 16;
const DRIFT_MS = 230;

const blend = (from: Perch, to: Perch, share: number, hop = 0): Perch => ({
  at: between(from.at, to.at, share),
  height: mix(from.height, to.height, share) + hop * hump(share),
});

/** Moves a piece from where it is drawn to its rest on `to`, hopping if it changes level. */
export function slide(tick: Tick, piece: Piece, to: Point, delay: number, duration: number, tilt = 0) {
  const { scene } = tick;
  const from = piece.perch;
  tick.run({
    delay,
    duration,
    ease: Easing.Sinusoidal.Out,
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
export function arrive(tick: Tick, piece: Piece, { from, to }: EventOf<'moved'>, time: number) {
  const { fixtures, effects } = tick.scene;
  const { kind } = piece.sort;
  const footing = fixtures.footing(to);
  tick.waitUntil(time);
  if (footing === 'goal') {
    tick.sound('goal', time);
    effects.burst('glitter', to, time);
  } else if (footing === 'water' && kind !== 'ghost' && kind !== 'heavy') {
    effects.swell('splash', [to[0], to[1] + 0.25], time - 30);
    if (fixtures.footing(from) !== 'water') tick.sound('splash', time - 30);
  }
  if (kind === 'duck') tick.sound('quack', time - 60);
}

/** Shakes a piece that was struck or shoved and could not move. */
export function jolt(tick: Tick, at: Point, way: Point, delay: number) {
  const piece = tick.scene.pieceAt(at);
  if (!piece) return;
  const { perch } = piece;
  tick.run({
    delay,
    duration: BUMP_MS,
    update: (progress) => piece.moveTo({ ...perch, at: shifted(perch.at, way, 0.1 * wobble(progress, 2)) }),
    done: () => tick.scene.settle(at, piece),
  });
}

export function walk(tick: Tick, { from, to }: EventOf<'moved'>) {
  const { hero, effects } = tick.scene;
  const isPushing = tick.has((event) => event.type === 'moved' && event.by === 'player');
  const pose = isPushing && !hero.held ? 'push' : hero.stride(hero.held !== undefined);
  const way = offsetOf(hero.facing);
  hero.at = to;
  tick.run({
    duration: STEP_MS + 30,
    update: (progress) => {
      const share = Easing.Sinusoidal.Out(Math.min(1, (progress * (STEP_MS + 30)) / STEP_MS));
      const lean = pose === 'push' ? 0.14 * hump(progress) : 0;
      hero.draw(pose, shifted(between(from, to, share), way, lean), hero.facing, isPushing ? 0 : 5 * hump(share));
    },
    done: hero.rest,
  });
  if (isPushing) effects.swell('dust', [from[0], from[1] + 0.33], 20);
  tick.sound('step');
  tick.waitUntil(STEP_MS);
}

/** He leans towards something and comes back. */
function lunge(tick: Tick, way: Point) {
  const { hero } = tick.scene;
  const pose = hero.held ? 'hold' : 'push';
  tick.run({
    duration: BUMP_MS,
    update: (progress) => hero.draw(pose, shifted(hero.at, way, 0.16 * hump(Easing.Quadratic.Out(progress)))),
    done: hero.rest,
  });
}

/** A piece that is pushed or carried, or a ghost's own step. */
export function shift(tick: Tick, piece: Piece, event: EventOf<'moved'>) {
  const { what, from, to, why, by } = event;
  const isGhostly = what === 'ghost' || by === 'ghost';
  const delay = by === 'player' ? PUSH_RIPPLE_MS * tick.rank(from) : 0;
  const duration = isGhostly ? DRIFT_MS : STEP_MS;
  slide(tick, piece, to, delay, duration, (what === 'ghost' ? 0.2 : what === 'heavy' ? 0 : 0.05) * (to[0] - from[0]));
  arrive(tick, piece, event, delay + duration);
  if (what === 'ghost') tick.sound('ghost');
  if (why !== 'push') return;
  tick.sound(what === 'heavy' ? 'push-heavy' : 'push');
  const isNearest = by === 'player' && stepsBetween(tick.origin, from) === 1;
  const heSteps = tick.has((other) => other.type === 'moved' && other.what === 'player');
  if (isNearest && !heSteps) lunge(tick, offsetOf(tick.scene.hero.facing));
}

export function turn(tick: Tick, { facing }: EventOf<'turned'>) {
  const { hero } = tick.scene;
  hero.facing = facing;
  if (tick.has(({ type }) => type !== 'turned')) return;
  tick.run({ duration: GRAB_MS, update: (progress) => hero.draw('stand', hero.at, facing, 5 * hump(progress)) });
  tick.sound('turn');
}

export function grab(tick: Tick, { at, what }: EventOf<'grabbed'>) {
  const { scene } = tick;
  scene.hero.held = scene.pieceAt(at);
  scene.hero.rest();
  if (scene.hero.held) slide(tick, scene.hero.held, at, 0, GRAB_MS);
  tick.sound(what === 'duck' ? 'quack' : 'grab');
  tick.waitUntil(GRAB_MS / 2);
}

export function release(tick: Tick) {
  const { scene } = tick;
  const { held } = scene.hero;
  scene.hero.held = undefined;
  // What a door took or he ate has a going of its own.
  if (!held || scene.pieceAt(scene.facedCell) !== held) return;
  scene.hero.rest();
  slide(tick, held, scene.facedCell, 0, GRAB_MS);
  tick.sound('release');
}

export function bump(tick: Tick, { at, toward, blocker }: EventOf<'bumped'>) {
  const { scene } = tick;
  const way = offsetOf(toward);
  const isDropped = tick.has(({ type }) => type === 'released');
  lunge(tick, way);
  for (let cell = shifted(at, way, -1); scene.pieceAt(cell); cell = shifted(cell, way, -1)) {
    if (scene.pieceAt(cell) !== scene.hero.held) jolt(tick, cell, way, 20 + PUSH_RIPPLE_MS * tick.rank(cell));
  }
  if (scene.hero.held && !isDropped) jolt(tick, scene.facedCell, way, 0);
  if (isOneOf(PIECES, blocker)) jolt(tick, at, way, 30);
  // Walking into a wall needs no explaining, and happens often.
  const isPlain = stepsBetween(tick.origin, at) === 1 && ['wall', 'secret-door', 'outside'].includes(blocker);
  scene.effects.blame(at, 30, isPlain ? 0.35 : 0.9);
  scene.effects.swell('knock', shifted(at, way, -0.5), 40);
  tick.sound('bump');
}
