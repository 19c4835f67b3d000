// What follows from a move: things used up, plates, doors and the end of the room.
import { easeQuadInOut, easeQuadOut } from 'd3-ease';
import { wayOn } from '../../sim/castle/things';
import type { Point } from '../../sim/grid';
import { between, hump, mix, pointKey, wobble } from '../kit';
import { leaveWithCargo } from './crossings';
import type { PieceSprite } from './piece-sprite';
import { type CastleTimeline, type EventOf, STEP_MS } from './timeline';

const CHEW_MS = 320;
const SINK_MS = 240;
const FLEX_MS = 760;

/** Shrinks a piece to nothing, tossing it up on the way. */
function vanish(
  timeline: CastleTimeline,
  piece: PieceSprite | undefined,
  delay: number,
  duration: number,
  toss: number,
) {
  if (!piece) return;
  timeline.run({
    delay,
    duration,
    update: (progress) => {
      piece.moveTo({ at: piece.perch.at, height: 30 * progress + toss * hump(progress) });
      piece.deform(0, 0, 1 - progress ** 2);
    },
    done: () => piece.remove(),
  });
}

export function eat(timeline: CastleTimeline, { at, what }: EventOf<'collected'>) {
  const { hero, effects } = timeline.scene;
  const food = timeline.scene.take(at);
  const from = food?.perch.at ?? at;
  const time = STEP_MS + 70;
  timeline.run({
    duration: time,
    update: (progress) => {
      food?.moveTo({ at: between(from, hero.at, progress), height: 50 * progress + 50 * hump(progress) });
      food?.deform(0, 0, mix(1, 0.4, progress));
    },
    done: () => food?.remove(),
  });
  // The step that takes him to the food comes later in the batch, so his place is read once it has begun.
  const bits = what === 'coin' ? 'glitter' : 'crumb';
  timeline.run({ start: () => effects.burst(bits, [hero.at[0], hero.at[1] - 0.3], time) });
  timeline.sound(what === 'coin' ? 'coin' : 'eat', STEP_MS);
  if (what === 'coin' || timeline.has(({ type }) => type === 'level-transition')) return;
  timeline.run({
    delay: time - 30,
    duration: CHEW_MS,
    update: (progress) => hero.flourish('eat', 3 * Math.abs(wobble(progress, 3))),
    done: hero.rest,
  });
}

export function useKey(timeline: CastleTimeline, { at }: EventOf<'key-consumed'>) {
  vanish(timeline, timeline.scene.take(at), timeline.clock, 110, 0);
  timeline.scene.effects.burst('glitter', at, timeline.clock);
}

export function cook(timeline: CastleTimeline, { at, what, done }: EventOf<'cooked'>) {
  const { fixtures, effects } = timeline.scene;
  const cauldron = fixtures.cauldrons.get(pointKey(at));
  const brim: Point = [at[0], at[1] - 0.25];
  vanish(timeline, timeline.scene.take(at), timeline.clock, 170, 55);
  timeline.clock += 170;
  cauldron?.swallow(what);
  timeline.run({
    delay: timeline.clock,
    duration: 320,
    start: cauldron?.redraw,
    update: (progress) => cauldron?.squash(0.16 * wobble(progress, 3)),
  });
  effects.burst('bubble', brim, timeline.clock);
  if (done) effects.swell('flash', brim, timeline.clock);
  timeline.sound('cook', timeline.clock - 60, done ? 1.2 : 1);
}

export function sink(timeline: CastleTimeline, { at }: EventOf<'sank'>) {
  const { fixtures, effects } = timeline.scene;
  const heavy = timeline.scene.take(at);
  const bridge = fixtures.bridge(at);
  bridge.alpha = 0;
  timeline.run({
    delay: timeline.clock,
    duration: SINK_MS,
    update: (progress) => {
      heavy?.moveTo({ at, height: -8 * progress });
      heavy?.deform(0.1 * progress, 0, mix(1, 0.8, progress));
      if (heavy) heavy.root.alpha = 1 - progress ** 2;
      bridge.alpha = progress;
    },
    done: () => heavy?.remove(),
  });
  effects.swell('splash', [at[0], at[1] + 0.1], timeline.clock);
  effects.burst('droplet', at, timeline.clock);
  timeline.sound('sink', timeline.clock);
}

export function press(timeline: CastleTimeline, { type, at, heavy }: EventOf<'plate-pressed'>) {
  const isPressed = type === 'plate-pressed';
  const delay = isPressed ? Math.max(0, timeline.clock - 30) : timeline.clock / 2;
  timeline.run({ delay, start: () => timeline.scene.fixtures.plates.get(pointKey(at))?.(Number(isPressed)) });
  timeline.sound(isPressed ? 'plate-down' : 'plate-up', delay, heavy ? 0.8 : 1);
}

export function workDoor(timeline: CastleTimeline, { type, at, door }: EventOf<'door-opened'>) {
  const { fixtures, effects } = timeline.scene;
  const lever = fixtures.doors.get(pointKey(at));
  const opens = type === 'door-opened';
  const isSecret = door === 'secret-door';
  const duration = isSecret ? 420 : opens ? 220 : 130;
  const delay = timeline.clock;
  timeline.run({
    delay,
    duration,
    ease: opens ? easeQuadInOut : easeQuadOut,
    update: (progress) => lever?.(opens ? progress : 1 - progress),
  });
  if (isSecret || door === 'gate') effects.burst('dust', [at[0], at[1] + 0.25], delay);
  const gateSound = opens ? 'gate-open' : 'gate-close';
  timeline.sound(isSecret && opens ? 'secret' : isSecret || door === 'gate' ? gateSound : 'unlock', delay);
}

export function celebrate(timeline: CastleTimeline) {
  const { hero, effects } = timeline.scene;
  const delay = timeline.pace + 30;
  hero.hasWon = true;
  timeline.run({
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
  timeline.sound('win', delay);
}

export function takeStairs(timeline: CastleTimeline, event: EventOf<'level-transition'>) {
  const { at, stairs, cargo } = event;
  const { neighbours, effects, room } = timeline.scene;
  if (cargo && !neighbours.isBarred(stairs.to)) return leaveWithCargo(timeline, event);
  if (cargo) effects.blame(at, 0, 0.9);
  if (stairs.kind === wayOn(room.plan)) celebrate(timeline);
  else timeline.sound('stairs', STEP_MS);
}
