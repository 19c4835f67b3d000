// What passes between rooms: falls, treasures, ropes and cargo.

import { easeBackOut, easeQuadIn } from 'd3-ease';
import { newcomersTo } from '../../sim/castle/arriving';
import { activeGroups } from '../../sim/castle/signals';
import type { State } from '../../sim/puzzle';
import { between, MIDDLE, mix, nodeAt, place, wobble } from '../kit';
import { dispose } from './going';
import { type CastleTimeline, type EventOf, LANDING_MS, STEP_MS } from './timeline';

const FALL_MS = 440;
const TWANG_MS = 320;
const TRIUMPH_MS = 800;
const RAMP_MS = 190;

export function fall(timeline: CastleTimeline, event: EventOf<'fell'>) {
  const { at, what } = event;
  const { effects, glimpses } = timeline.scene;
  // One that he has just let go of is still on its way down from his hands.
  const delay = Math.max(timeline.clock, STEP_MS);
  // It teeters on the brink, then tumbles away into the dark.
  dispose(timeline, at, delay, FALL_MS, (piece, from, progress) => {
    const depth = easeQuadIn(progress);
    piece.moveTo(
      { ...from, at, height: 26 * depth },
      0,
      0.25 * wobble(progress, 3) + 0.9 * depth,
      mix(1, 0.1, progress ** 1.4),
    );
    piece.root.alpha = 1 - depth ** 2;
  });
  effects.soundOfCrossing('fall', delay, what === 'heavy' ? 0.75 : 1);
  // The glimpse of the room below is fetched while it falls. The fall is whole without it.
  const frame = nodeAt(glimpses, [0, 0]);
  import('./inset').then(
    ({ showLanding }) => showLanding(timeline, event, frame, delay + FALL_MS * 0.7),
    () => {},
  );
}

/** He holds it up for all to see. */
export function find(timeline: CastleTimeline, { at, treasure: { id } }: EventOf<'found'>) {
  const { kit, hero, fixtures, effects } = timeline.scene;
  const prize = nodeAt(kit.air, at);
  const lustre = kit.draw(prize, 'lustre', 0, 0, 1.15);
  kit.drawTreasure(prize, id).position.set(-MIDDLE);
  prize.visible = false;
  const isFree = !hero.isHolding && !timeline.has(({ type }) => type === 'level-transition');
  timeline.run({
    delay: timeline.pace + LANDING_MS,
    duration: TRIUMPH_MS,
    start: () => fixtures.treasures.get(id)?.(0),
    update: (progress) => {
      const lifted = easeBackOut(Math.min(1, progress * 3));
      prize.visible = true;
      place(prize, [at[0] + 0.5, at[1] + mix(0.5, -0.62, lifted)]);
      prize.scale.set(mix(0.8, 1.1, lifted) * Math.min(1, (1 - progress) * 10));
      lustre.rotation = progress * 2;
      if (isFree) hero.draw('cheer', at, 'down', 0, Math.min(1, lifted));
    },
    done: () => {
      prize.removeFromParent();
      hero.rest();
    },
  });
  effects.burst('star', [at[0], at[1] - 0.8], STEP_MS + 150);
  effects.burst('glitter', at, STEP_MS);
  effects.soundOfCrossing('treasure', STEP_MS);
}

/** No event tells of a rope, since any number of things may pull it; so it follows the state that they leave. */
export function workRopes(timeline: CastleTimeline, after: State) {
  const { fixtures, room, effects } = timeline.scene;
  if (fixtures.ropes.size === 0) return;
  const active = activeGroups(room, after);
  for (const [name, rope] of fixtures.ropes) {
    if (rope.isTaut === active.includes(name)) continue;
    rope.isTaut = !rope.isTaut;
    timeline.run({
      delay: timeline.clock,
      duration: TWANG_MS,
      update: (progress) => rope.draw(0.7 * wobble(progress, 5)),
    });
    effects.soundOfCrossing(rope.isTaut ? 'rope-taut' : 'rope-slack', timeline.clock);
  }
}

/** He and what he holds go down a ramp together, and out of sight. */
export function leaveWithCargo(timeline: CastleTimeline, { at }: EventOf<'level-transition'>) {
  const { scene } = timeline;
  const { hero, effects } = scene;
  const { held } = hero;
  const from = held && scene.perchOf(held, scene.facedCell);
  timeline.run({
    delay: timeline.clock > 0 ? timeline.clock + LANDING_MS : 0,
    duration: RAMP_MS,
    update: (progress) => {
      hero.draw('hold-walk1', between(hero.at, at, progress));
      if (from) held.moveTo({ ...from, at: between(from.at, at, progress) });
      scene.fadeCarrier(1 - progress ** 2);
    },
  });
  effects.swell('dust', at, timeline.clock);
  effects.soundOfCrossing('ramp');
}

/** Points out, as a visit begins, what he has brought and what has fallen in. */
export function greet(timeline: CastleTimeline) {
  const { scene } = timeline;
  const { room, effects } = scene;
  for (const { at } of newcomersTo(room.plan, room.arrival)) {
    effects.swell('chime', at, RAMP_MS);
    effects.burst('dust', at, RAMP_MS);
  }
  if (!room.arrival.cargo) return;
  effects.soundOfCrossing('set-down', RAMP_MS / 2);
  if (!scene.kit.stage.reducedMotion)
    timeline.run({ duration: RAMP_MS, update: (progress) => scene.fadeCarrier(progress) });
}
