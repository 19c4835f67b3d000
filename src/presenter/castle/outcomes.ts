// What follows from a move: things used up, plates, doors and the end of the room.
import { Easing } from '@tweenjs/tween.js';
import type { Point } from '../../sim/grid';
import { between, hump, keyOf, mix, wobble } from '../kit';
import type { Piece } from './piece';
import { type EventOf, STEP_MS, type Tick } from './tick';

const CHEW_MS = 320;
const SINK_MS = 240;
const FLEX_MS = 760;

/** Shrinks a piece to nothing, tossing it up on the way. */
function vanish(tick: Tick, piece: Piece | undefined, delay: number, duration: number, toss: number) {
  if (!piece) return;
  tick.run({
    delay,
    duration,
    update: (progress) => {
      piece.moveTo({ at: piece.perch.at, height: 30 * progress + toss * hump(progress) });
      piece.deform(0, 0, 1 - progress ** 2);
    },
    done: () => piece.remove(),
  });
}

export function eat(tick: Tick, { at, what }: EventOf<'collected'>) {
  const { hero, effects } = tick.scene;
  const food = tick.scene.take(at);
  const from = food?.perch.at ?? at;
  const time = STEP_MS + 70;
  tick.run({
    duration: time,
    update: (progress) => {
      food?.moveTo({ at: between(from, hero.at, progress), height: 50 * progress + 50 * hump(progress) });
      food?.deform(0, 0, mix(1, 0.4, progress));
    },
    done: () => food?.remove(),
  });
  // The step that takes him to the food comes later in the batch, so his place is read once it has begun.
  const bits = what === 'coin' ? 'glitter' : 'crumb';
  tick.run({ start: () => effects.burst(bits, [hero.at[0], hero.at[1] - 0.3], time) });
  tick.sound(what === 'coin' ? 'coin' : 'eat', STEP_MS);
  if (what === 'coin' || tick.has(({ type }) => type === 'level-transition')) return;
  tick.run({
    delay: time - 30,
    duration: CHEW_MS,
    update: (progress) => hero.flourish('eat', 3 * Math.abs(wobble(progress, 3))),
    done: hero.rest,
  });
}

export function useKey(tick: Tick, { at }: EventOf<'key-consumed'>) {
  vanish(tick, tick.scene.take(at), tick.clock, 110, 0);
  tick.scene.effects.burst('glitter', at, tick.clock);
}

export function cook(tick: Tick, { at, what, done }: EventOf<'cooked'>) {
  const { fixtures, effects } = tick.scene;
  const cauldron = fixtures.cauldrons.get(keyOf(at));
  const brim: Point = [at[0], at[1] - 0.25];
  vanish(tick, tick.scene.take(at), tick.clock, 170, 55);
  tick.clock += 170;
  cauldron?.swallow(what);
  tick.run({
    delay: tick.clock,
    duration: 320,
    start: cauldron?.redraw,
    update: (progress) => cauldron?.squash(0.16 * wobble(progress, 3)),
  });
  effects.burst('bubble', brim, tick.clock);
  if (done) effects.swell('flash', brim, tick.clock);
  tick.sound('cook', tick.clock - 60, done ? 1.2 : 1);
}

export function sink(tick: Tick, { at }: EventOf<'sank'>) {
  const { fixtures, effects } = tick.scene;
  const heavy = tick.scene.take(at);
  const bridge = fixtures.bridge(at);
  bridge.alpha = 0;
  tick.run({
    delay: tick.clock,
    duration: SINK_MS,
    update: (progress) => {
      heavy?.moveTo({ at, height: -8 * progress });
      heavy?.deform(0.1 * progress, 0, mix(1, 0.8, progress));
      if (heavy) heavy.root.alpha = 1 - progress ** 2;
      bridge.alpha = progress;
    },
    done: () => heavy?.remove(),
  });
  effects.swell('splash', [at[0], at[1] + 0.1], tick.clock);
  effects.burst('droplet', at, tick.clock);
  tick.sound('sink', tick.clock);
}

export function press(tick: Tick, { type, at, heavy }: EventOf<'plate-pressed'>) {
  const isPressed = type === 'plate-pressed';
  const delay = isPressed ? Math.max(0, tick.clock - 30) : tick.clock / 2;
  tick.run({ delay, start: () => tick.scene.fixtures.plates.get(keyOf(at))?.(Number(isPressed)) });
  tick.sound(isPressed ? 'plate-down' : 'plate-up', delay, heavy ? 0.8 : 1);
}

export function workDoor(tick: Tick, { type, at, door }: EventOf<'door-opened'>) {
  const { fixtures, effects } = tick.scene;
  const lever = fixtures.doors.get(keyOf(at));
  const opens = type === 'door-opened';
  const isSecret = door === 'secret-door';
  const duration = isSecret ? 420 : opens ? 220 : 130;
  const delay = tick.clock;
  tick.run({
    delay,
    duration,
    ease: opens ? Easing.Quadratic.InOut : Easing.Quadratic.Out,
    update: (progress) => lever?.(opens ? progress : 1 - progress),
  });
  if (isSecret || door === 'gate') effects.burst('dust', [at[0], at[1] + 0.25], delay);
  const gateSound = opens ? 'gate-open' : 'gate-close';
  tick.sound(isSecret && opens ? 'secret' : isSecret || door === 'gate' ? gateSound : 'unlock', delay);
}

export function celebrate(tick: Tick) {
  const { hero, effects } = tick.scene;
  const delay = STEP_MS + 30;
  hero.hasWon = true;
  tick.run({
    delay,
    duration: FLEX_MS,
    update: (progress) => {
      const beat = Math.min(2, Math.floor(progress * 3));
      hero.flourish(beat === 1 ? 'flex1' : 'flex2', beat === 1 ? 0 : 14 * hump(progress * 3 - beat));
    },
    done: hero.rest,
  });
  effects.burst('star', [hero.at[0], hero.at[1] - 0.4], delay);
  effects.burst('glitter', [hero.at[0], hero.at[1] - 0.4], delay + FLEX_MS * 0.66);
  tick.sound('win', delay);
}

export function takeStairs(tick: Tick, { stairs }: EventOf<'level-transition'>) {
  if (stairs.kind === 'stairs-down') celebrate(tick);
  else tick.sound('stairs', STEP_MS);
}
