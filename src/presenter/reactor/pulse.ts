import type { Point } from '../../sim/grid';
import { stepsBetween } from '../../sim/grid';
import { hump, wobble } from '../kit';
import type { EventOf, ReactorTimeline } from './timeline';

const PULSE_STEP_MS = 150;
const FRYING_MS = 520;
const CHARGING_MS = 300;
const SPECTACLE_MS = 900;

/** Calls `touch` on every floor cell, spreading out from one over a while. */
function ripple(timeline: ReactorTimeline, from: Point, duration: number, touch: (at: Point, share: number) => void) {
  const cells = timeline.scene.plant.points.slice(1).filter(timeline.scene.isNoticed);
  const reach = Math.max(1, ...cells.map((at) => stepsBetween(from, at)));
  for (const at of cells) {
    const share = stepsBetween(from, at) / reach;
    timeline.cue(() => touch(at, share), timeline.clock + share * duration);
  }
}

function quake(timeline: ReactorTimeline, duration: number, strength: number) {
  const { kit } = timeline.scene;
  timeline.change(duration, (progress) =>
    kit.standing.parent?.position.set(strength * wobble(progress, 17), strength * 0.6 * wobble(progress, 23)),
  );
}

const coreOf = ({ scene }: ReactorTimeline) => scene.plant.core?.at ?? scene.robot.at;

export function step(timeline: ReactorTimeline, { step, reactions, surface }: EventOf<'stepped'>) {
  const { scene } = timeline;
  const { effects, isNoticed } = scene;
  const { steamed, ignited, conducted, diluted } = reactions;
  if (step === 0) {
    timeline.sound('pulse');
    timeline.cue(() => effects.swell('throb', coreOf(timeline), 0));
  }
  if (steamed.length > 0) timeline.sound('steam');
  if (ignited.length > 0) timeline.sound('ignite');
  if (conducted.length > 0) timeline.sound('arc');
  timeline.change(0, () => scene.change({ surface }));
  timeline.cue(() => {
    for (const at of steamed.filter(isNoticed)) effects.puff('steam', at);
    for (const at of ignited.filter(isNoticed)) effects.swell('flash', at, 0);
    for (const at of conducted.filter(isNoticed)) effects.glare('surge', at);
    for (const at of diluted.filter(isNoticed)) effects.swell('splash', at, 0);
  });
  timeline.clock += PULSE_STEP_MS;
}

export function changeSupply(timeline: ReactorTimeline, { type, at }: EventOf<'supply-gained' | 'supply-lost'>) {
  const { scene } = timeline;
  timeline.sound(type === 'supply-gained' ? 'power-up' : 'power-down');
  if (!scene.isNoticed(at)) return;
  timeline.change(2 * PULSE_STEP_MS, (progress) => scene.jolt(at, progress));
  if (type === 'supply-lost') timeline.cue(() => scene.effects.puff('smoke', at));
}

export function becomeReady(timeline: ReactorTimeline) {
  timeline.sound('ready');
  timeline.cue(() => timeline.scene.effects.burst('spark', coreOf(timeline), 0));
}

export function warn(timeline: ReactorTimeline) {
  timeline.sound('alarm');
  for (const delay of [0, 450]) {
    timeline.cue(() => timeline.scene.effects.blame(coreOf(timeline), 0, 1), timeline.clock + delay);
  }
}

export function fry(timeline: ReactorTimeline, { at, by }: EventOf<'destroyed'>) {
  const { robot, effects } = timeline.scene;
  timeline.sound(by === 'heat' ? 'ignite' : 'zap');
  timeline.cue(() => {
    effects.swell(by === 'heat' ? 'fireball' : 'flash', at, 0);
    effects.burst('cog', at, 0);
  });
  timeline.change(FRYING_MS, (progress) =>
    robot.draw(progress < 0.7 ? 'zapped' : 'fried', 'down', 30 * hump(progress)),
  );
  timeline.clock += FRYING_MS;
  timeline.cue(() => effects.puff('smoke', at));
}

export function meltDown(timeline: ReactorTimeline) {
  const { scene, after } = timeline;
  const { effects, robot } = scene;
  const core = coreOf(timeline);
  timeline.sound('meltdown');
  timeline.change(0, () => scene.showWorks(after));
  timeline.cue(() => effects.burst('cog', core, 0));
  quake(timeline, SPECTACLE_MS + CHARGING_MS, 16);
  ripple(timeline, core, SPECTACLE_MS, (at) => {
    effects.glare('scald', at);
    if ((at[0] + at[1]) % 2 === (core[0] + core[1]) % 2) effects.swell('fireball', at, 0);
    else effects.puff('smoke', at, 150);
  });
  timeline.change(SPECTACLE_MS, (progress) =>
    robot.draw(progress < 0.8 ? 'zapped' : 'fried', 'down', 45 * hump(progress)),
  );
  timeline.clock += SPECTACLE_MS;
}

export function activate(timeline: ReactorTimeline) {
  const { scene, after } = timeline;
  const { effects, robot } = scene;
  const core = coreOf(timeline);
  timeline.sound('activate');
  timeline.change(CHARGING_MS, (progress) => {
    robot.draw(progress < 0.6 ? 'work1' : 'work2', 'right');
    scene.jolt(core, progress);
  });
  timeline.clock = CHARGING_MS;
  timeline.change(0, () => scene.showWorks(after));
  quake(timeline, SPECTACLE_MS / 2, 6);
  timeline.cue(() => {
    effects.burst('star', core, 0);
    effects.beam(core);
  });
  for (const delay of [0, 180, 360]) timeline.cue(() => effects.swell('throb', core, 0), CHARGING_MS + delay);
  ripple(timeline, core, SPECTACLE_MS * 0.6, (at, share) => effects.glare('surge', at, 1 - share / 3));
  timeline.change(SPECTACLE_MS, (progress) => robot.draw('cheer', 'down', 34 * hump((progress * 2) % 1)));
  timeline.clock += SPECTACLE_MS;
}
