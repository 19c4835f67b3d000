// Lifting, carrying and dropping the tower.
import { easeBackOut, easeQuadIn } from 'd3-ease';
import { between, byFrames, hump, offsetOf, shifted, wobble } from '../../kit';
import type { CastleTimeline, EventOf } from '../timeline';
import type { Climb } from './climb';

/** Tearing it from its footing takes far longer than picking it up again. */
const [UPROOT_MS, STRAIN_MS] = [660, 160];
const RISE_MS = 620;
const DROP_MS = 130;

/** Shakes the whole room. */
function quake(timeline: CastleTimeline, delay: number, duration: number, strength: number) {
  const { stage } = timeline.scene.kit;
  timeline.run({
    delay,
    duration,
    update: (progress) =>
      stage.shake?.(0.5 * strength * wobble(progress, duration / 55), strength * wobble(progress, duration / 40)),
  });
}

function raiseDust({ tower, effects }: Climb, delay: number) {
  for (const spot of tower?.skirts ?? []) {
    effects.swell('cloud', spot, delay + 90 * Math.random());
    effects.burst('rubble', spot, delay);
  }
}

export function heave(timeline: CastleTimeline, climb: Climb) {
  const { tower, effects } = climb;
  if (!tower) return;
  const { hero } = timeline.scene;
  const strain = tower.isHome ? UPROOT_MS : STRAIN_MS;
  const way = offsetOf(hero.facing);
  hero.holdsTower = true;
  hero.takeHold(tower);
  timeline.run({
    duration: strain,
    update: (progress) => {
      const tremble = Math.sin((progress * strain) / 14) * progress;
      hero.draw('wind', shifted(hero.at, way, 0.06 + 0.025 * tremble), hero.facing, 0, Math.min(1, 5 * progress));
      tower.draw(0.1 * progress ** 2, tower.at, 0.012 * tremble);
    },
  });
  timeline.run({
    delay: strain,
    duration: RISE_MS,
    done: hero.rest,
    update: (progress) => {
      tower.draw(easeBackOut.overshoot(4)(progress), tower.at, 0.05 * wobble(progress, 3));
      hero.draw('swing', hero.at, hero.facing, 0, 1 - progress ** 2, -0.14 * wobble(progress, 2));
    },
  });
  if (tower.isHome) {
    quake(timeline, 0, strain, 3);
    quake(timeline, strain, RISE_MS, 12);
    tower.skirts.forEach((spot, index, { length }) => {
      timeline.scene.effects.swell('dust', spot, (strain * index) / length);
    });
    timeline.scene.effects.burst('star', [hero.at[0], hero.at[1] - 0.4], strain + RISE_MS / 3);
  }
  raiseDust(climb, strain);
  effects.sound(tower.isHome ? 'tower-heave' : 'tower-move');
}

export function haul(timeline: CastleTimeline, { tower, effects }: Climb, { from, to }: EventOf<'tower-moved'>) {
  if (!tower) return;
  const { pace } = timeline;
  tower.at = to;
  timeline.run({
    duration: 2 * pace,
    update: (progress) => {
      const share = timeline.ease(Math.min(1, 2 * progress));
      const phase = byFrames(progress, 2 * pace);
      // Its top lags behind, and then swings on past.
      const tilt = -0.045 * (to[0] - from[0] || 0.4) * wobble(phase, 2);
      tower.draw(1 - 0.3 * hump(phase), between(from, to, share), tilt);
    },
  });
  quake(timeline, pace, 200, 3);
  effects.burst('rubble', [to[0] + (tower.side - 1) / 2, to[1] + tower.side - 0.8], pace);
  effects.sound('tower-move');
}

/** It sways in his arms when it can go no further. */
export function sway(timeline: CastleTimeline, { tower }: Climb, { toward }: EventOf<'bumped'>) {
  if (!tower) return;
  const way = offsetOf(toward);
  timeline.run({
    duration: 300,
    update: (progress) => tower.draw(1, shifted(tower.at, way, 0.06 * wobble(progress, 2)), 0.02 * wobble(progress, 3)),
  });
}

/** Pushed, it shivers and sheds a little dust, as no wall does. */
export function shiver(timeline: CastleTimeline, { tower, effects }: Climb, { at }: EventOf<'bumped'>) {
  if (!tower) return;
  timeline.run({ duration: 360, update: (progress) => tower.draw(0, tower.at, 0.012 * wobble(progress, 4)) });
  effects.burst('rubble', at, 60);
}

export function drop(timeline: CastleTimeline, climb: Climb, delay = 0) {
  const { tower, effects } = climb;
  if (!tower) return;
  const { hero } = timeline.scene;
  const landed = delay + DROP_MS;
  hero.holdsTower = false;
  timeline.letGoAt ||= landed;
  timeline.run({ delay, duration: DROP_MS, ease: easeQuadIn, update: (progress) => tower.draw(1 - progress) });
  timeline.run({
    delay: landed,
    duration: 260,
    update: (progress) => {
      tower.draw(0, tower.at, 0, 0.05 * wobble(progress, 2));
      if (!hero.hasWon) hero.draw('stand', hero.at, hero.facing, 14 * hump(progress));
    },
  });
  quake(timeline, landed, 380, 11);
  raiseDust(climb, landed);
  effects.sound('tower-thud', landed);
}
