// What follows from a move: things used up, plates, doors and the end of the room.
import { easeBackOut, easeQuadInOut, easeQuadOut } from 'd3-ease';
import { wayOn } from '../../sim/castle/things';
import type { Point } from '../../sim/grid';
import { hump, offsetOf, pointKey, shifted, wobble } from '../kit';
import { leaveWithCargo } from './crossings';
import { dispose, drawSinking } from './going';
import { blend } from './piece-sprite';
import { handle, seatOf, slide } from './steps';
import { type CastleTimeline, type EventOf, LANDING_MS, STEP_MS } from './timeline';

const CHEW_MS = 320;
const SINK_MS = 420;
const KEY_MS = 240;
const FLEX_MS = 760;

export function eat(timeline: CastleTimeline, { at, what }: EventOf<'collected'>) {
  const { hero, effects } = timeline.scene;
  const food = timeline.scene.pieceAt(at);
  const time = STEP_MS + 70;
  if (food) handle(timeline, food, time);
  dispose(timeline, at, 0, time, (piece, from, progress) => {
    const mouth = { ...from, at: shifted(hero.at, offsetOf(hero.facing), 0.38), height: 40, size: 0.5 };
    piece.moveTo(blend(from, mouth, easeQuadOut(progress), 12 * hump(progress)));
  });
  // The step that takes him to the food comes later in the batch, so his place is read once it has begun.
  const bits = what === 'coin' ? 'glitter' : 'crumb';
  timeline.run({ start: () => effects.burst(bits, [hero.at[0], hero.at[1] - 0.3], time) });
  timeline.sound(what === 'coin' ? 'coin' : 'eat', STEP_MS);
  if (what === 'coin' || timeline.has(({ type }) => type === 'level-transition')) return;
  timeline.run({
    delay: time,
    duration: CHEW_MS,
    update: (progress) => hero.flourish('eat', 0, 1, 0.07 * wobble(progress, 5)),
    done: hero.rest,
  });
}

/** The key goes point first into the lock, and turns. */
export function useKey(timeline: CastleTimeline, { at }: EventOf<'key-consumed'>) {
  const { scene, clock } = timeline;
  const key = scene.pieceAt(at);
  const seated = key && seatOf(timeline, key, at);
  if (!seated) return;
  const isLevel = seated.at[1] === at[1];
  if (key === scene.hero.grip && timeline.heSteps) handle(timeline, key, clock + KEY_MS);
  dispose(timeline, at, clock, KEY_MS, (piece, from, progress) => {
    const twist = 0.7 * hump(Math.max(0, 1.5 * progress - 0.5));
    // It is flattened about its foot, so it is raised to stay level with the keyhole.
    piece.moveTo(blend(from, seated, Math.min(1, 3 * progress), isLevel ? 38 * twist : 0), isLevel ? twist : -twist);
  });
  scene.effects.burst('glitter', at, clock + KEY_MS);
}

export function cook(timeline: CastleTimeline, { at, what, done }: EventOf<'cooked'>) {
  const { fixtures, effects } = timeline.scene;
  const cauldron = fixtures.cauldrons.get(pointKey(at));
  const brim: Point = [at[0], at[1] - 0.25];
  dispose(timeline, at, timeline.clock, 170, (piece, from, progress) =>
    piece.moveTo(blend(from, { ...from, at, height: 40 }, progress, 30 * hump(progress)), 0, 0, 1 - progress ** 3),
  );
  timeline.clock += 170;
  cauldron?.swallow(what);
  timeline.run({
    delay: timeline.clock,
    duration: 320,
    start: cauldron?.redraw,
    update: (progress) => cauldron?.squash(0.14 * wobble(progress, 3) * Math.min(1, 4 * progress)),
  });
  effects.burst('bubble', brim, timeline.clock);
  if (done) effects.swell('flash', brim, timeline.clock);
  timeline.sound('cook', timeline.clock - 60, done ? 1.2 : 1);
}

export function sink(timeline: CastleTimeline, { at }: EventOf<'sank'>) {
  const { fixtures, effects, kit } = timeline.scene;
  const { clock } = timeline;
  const bridge = fixtures.bridge(at);
  bridge.visible = false;
  dispose(timeline, at, clock, 0, () => {
    bridge.visible = true;
  });
  timeline.run({ delay: clock, duration: SINK_MS, update: (progress) => drawSinking(kit, bridge, progress) });
  timeline.run({
    delay: clock + SINK_MS,
    duration: SINK_MS,
    update: (progress) => {
      bridge.y = 4 * wobble(progress, 3) * Math.min(1, 4 * progress);
    },
  });
  effects.burst('droplet', [at[0], at[1] + 0.2], clock + 130);
  timeline.sound('sink', clock);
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
  const isLocked = !isSecret && door !== 'gate';
  const duration = isSecret || isLocked ? 420 : opens ? 220 : 130;
  const delay = timeline.clock + (isLocked ? KEY_MS : 0);
  timeline.run({
    delay,
    duration,
    ease: isLocked ? (progress) => easeBackOut(progress ** 1.6) : opens ? easeQuadInOut : easeQuadOut,
    update: (progress) => lever?.(opens ? progress : 1 - progress),
  });
  if (!isLocked) effects.burst('dust', [at[0], at[1] + 0.25], delay);
  const gateSound = opens ? 'gate-open' : 'gate-close';
  timeline.sound(isSecret && opens ? 'secret' : isLocked ? 'unlock' : gateSound, timeline.clock);
}

export function celebrate(timeline: CastleTimeline) {
  const { hero, effects } = timeline.scene;
  const delay = timeline.pace + LANDING_MS;
  hero.hasWon = true;
  // He needs both arms for this.
  if (hero.held) slide(timeline, hero.held, timeline.scene.facedCell, delay, 90);
  if (hero.grip) timeline.letGoAt = Math.min(timeline.letGoAt || delay, delay);
  timeline.run({
    delay,
    duration: FLEX_MS,
    update: (progress) => {
      const beat = Math.min(2, Math.floor(progress * 3));
      const within = progress * 3 - beat;
      const bounce = (beat === 1 ? 0.12 : -0.08) * hump(within);
      hero.flourish(
        beat === 1 ? 'flex1' : 'flex2',
        beat === 1 ? 0 : 14 * hump(within),
        Math.min(1, 0.4 + 3 * within),
        bounce,
      );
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
