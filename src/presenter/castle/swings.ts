// The overhead swing, and what its blow does.
import { Easing } from '@tweenjs/tween.js';
import type { Sort } from '../../sim/castle/sorts';
import { FACINGS, type Facing, OFFSETS, type Point } from '../../sim/grid';
import { between, hump, keyOf, mix, offsetOf, shifted, wobble } from '../kit';
import type { Perch, Piece } from './piece';
import { arrive, jolt, slide } from './steps';
import { type EventOf, STEP_MS, SWING_MS, type Tick } from './tick';

const OVERHEAD = 105;
const REBOUND_MS = 190;
const KNOCK_RIPPLE_MS = 22;
/** A blocked swing stays on its mark this long, to be seen. */
const HIT_MS = 70;
const FUSE_MS = 150;

const blowOf = (tick: Tick): Point => shifted([0, 0], offsetOf(tick.faced), -1);

const facingTowards = ([x, y]: Point, [toX, toY]: Point): Facing =>
  FACINGS[OFFSETS.findIndex(([across, down]) => x + across === toX && y + down === toY)];

/** Draws the hero and his piece some way through a swing. The piece passes over his head, and ends tilted by `strike`. */
function heave(tick: Tick, piece: Piece, from: Perch, to: Perch, side: Facing, progress: number, strike = 0) {
  const rise = hump(progress);
  const at = between(between(from.at, to.at, progress), tick.origin, 0.6 * rise);
  piece.moveTo({ at, height: mix(from.height, to.height, progress) + OVERHEAD * rise });
  piece.deform(0, 0.45 * rise * Math.sign(to.at[0] - from.at[0]) + strike * progress ** 2, 1 + 0.1 * rise);
  const pose = progress > 0.08 && progress < 0.92 ? 'swing' : 'hold';
  tick.scene.hero.draw(pose, tick.origin, progress < 0.5 ? tick.faced : side);
}

export function swing(tick: Tick, piece: Piece, event: EventOf<'moved'>) {
  const { scene } = tick;
  const { to } = event;
  const from = piece.perch;
  const side = facingTowards(tick.origin, to);
  tick.run({
    duration: SWING_MS,
    ease: Easing.Sinusoidal.InOut,
    update: (progress) => heave(tick, piece, from, scene.perchOf(piece, to), side, progress),
    done: () => {
      scene.settle(to, piece);
      scene.hero.rest();
    },
  });
  tick.run({ delay: SWING_MS, duration: 140, update: (progress) => piece.deform(0.2 * wobble(progress, 2)) });
  tick.sound('swing');
  if (scene.fixtures.footing(to) !== 'water') {
    tick.sound('land', SWING_MS);
    for (const across of [-0.36, 0.36]) scene.effects.swell('dust', [to[0] + across, to[1] + 0.3], SWING_MS);
  }
  arrive(tick, piece, event, SWING_MS);
}

export function knock(tick: Tick, piece: Piece, event: EventOf<'moved'>) {
  const { from, to } = event;
  // It starts a little before the blow, so that the swung piece never lands on top of it.
  const delay = SWING_MS - 45 + KNOCK_RIPPLE_MS * tick.rank(from);
  slide(tick, piece, to, delay, STEP_MS, 0.12 * (to[0] - from[0]));
  tick.scene.effects.swell('knock', shifted(from, blowOf(tick), -0.3), delay);
  tick.sound('knock', delay, 1 + 0.06 * tick.rank(from));
  arrive(tick, piece, event, delay + STEP_MS);
}

/** The piece comes down on what is in its way, and bounces back into his hands. */
export function rebound(tick: Tick, { aim, line, at }: EventOf<'swing-blocked'>) {
  const { scene } = tick;
  const { held } = scene.hero;
  if (!held) return;
  const [home, from, way] = [scene.facedCell, held.perch, blowOf(tick)];
  const to = { at: shifted(aim, way, -0.4), height: 18 };
  const side = facingTowards(tick.origin, aim);
  const strike = held.sort.kind === 'hammer' ? (way[0] || aim[0] - tick.origin[0]) * 1.1 - 0.5 : 0;
  const update = (progress: number) => heave(tick, held, from, to, side, progress, strike);
  tick.run({ duration: SWING_MS, ease: Easing.Sinusoidal.In, update });
  tick.run({
    delay: SWING_MS + HIT_MS,
    duration: REBOUND_MS,
    update: (progress) => update(1 - Easing.Sinusoidal.InOut(progress)),
    done: () => {
      scene.settle(home, held);
      scene.hero.rest();
    },
  });
  for (const cell of line) jolt(tick, cell, way, tick.blowAt(cell));
  scene.effects.swell('knock', shifted(aim, way, -0.25), SWING_MS);
  if (!tick.has(({ type }) => ['smashed', 'combined', 'rang'].includes(type))) {
    scene.effects.blame(at, tick.blowAt(at), 0.9);
  }
  tick.sound('swing');
  tick.sound('clang', SWING_MS);
  tick.waitUntil(Math.max(SWING_MS + HIT_MS, tick.blowAt(at)));
}

/** A new piece springs up on a cell. */
function spring(tick: Tick, sort: Sort, at: Point, delay: number) {
  const { scene } = tick;
  const piece = scene.create(sort);
  scene.put(piece, at);
  scene.settle(at);
  piece.deform(0, 0, 0);
  const { perch } = piece;
  tick.run({
    delay,
    duration: 280,
    update: (progress) => {
      piece.moveTo({ at, height: perch.height + 30 * hump(progress) });
      piece.deform(0, 0, mix(0.4, 1, Easing.Back.Out(progress)));
    },
  });
}

export function smash(tick: Tick, { at, what, spilled }: EventOf<'smashed'>) {
  const { effects } = tick.scene;
  const piece = tick.scene.take(at);
  const time = tick.blowAt(at) + 50;
  tick.run({
    delay: time - 50,
    duration: 50,
    update: (progress) => piece?.deform(0.3 * progress),
    done: () => piece?.remove(),
  });
  effects.burst('dust', at, time);
  effects.burst(what === 'box' || what === 'hammer' ? 'splinter' : 'crumb', at, time);
  tick.sound('smash', time);
  if (spilled) spring(tick, spilled, at, time);
}

export function combine(tick: Tick, { at, from, result }: EventOf<'combined'>) {
  const { scene } = tick;
  const delay = tick.blowAt(from);
  for (const cell of [at, from]) {
    const key = scene.take(cell);
    tick.run({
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
  tick.sound('combine', delay);
  spring(tick, result, at, delay + FUSE_MS);
}

export function ring(tick: Tick, { at, on }: EventOf<'rang'>) {
  const { fixtures, effects } = tick.scene;
  const delay = tick.blowAt(at);
  const bell = fixtures.bells.get(keyOf(at));
  tick.run({ delay, duration: 520, update: (progress) => bell?.(on ? progress : 1 - progress) });
  for (const echo of [0, 140]) effects.swell('chime', at, delay + echo);
  tick.sound('bell', delay, on ? 1 : 0.84);
}
