import type { Point } from '../../sim/grid';
import { stepsBetween } from '../../sim/grid';
import { hump, wobble } from '../kit';
import type { EventOf, Playback } from './playback';

const PULSE_STEP_MS = 150;
const FRYING_MS = 520;
const CHARGING_MS = 300;
const SPECTACLE_MS = 900;

/** Calls `touch` on every floor cell, spreading out from one over a while. */
function ripple(playback: Playback, from: Point, duration: number, touch: (at: Point, share: number) => void) {
  const cells = playback.scene.plant.points.slice(1);
  const reach = Math.max(1, ...cells.map((at) => stepsBetween(from, at)));
  for (const at of cells) {
    const share = stepsBetween(from, at) / reach;
    playback.cue(() => touch(at, share), playback.clock + share * duration);
  }
}

function quake(playback: Playback, duration: number, strength: number) {
  const { kit } = playback.scene;
  playback.run(duration, (progress) =>
    kit.standing.parent?.position.set(strength * wobble(progress, 17), strength * 0.6 * wobble(progress, 23)),
  );
}

const coreOf = ({ scene }: Playback) => scene.plant.core?.at ?? scene.robot.at;

export function step(playback: Playback, { step, reactions, surface }: EventOf<'stepped'>) {
  const { spills, effects } = playback.scene;
  const { steamed, ignited, conducted, diluted } = reactions;
  if (step === 0) {
    playback.sound('pulse');
    playback.cue(() => effects.swell('throb', coreOf(playback), 0));
  }
  if (steamed.length > 0) playback.sound('steam');
  if (ignited.length > 0) playback.sound('ignite');
  if (conducted.length > 0) playback.sound('arc');
  playback.run(0, () => spills.show(surface));
  playback.cue(() => {
    for (const at of steamed) effects.puff('steam', at);
    for (const at of ignited) effects.swell('flash', at, 0);
    for (const at of conducted) effects.glare('surge', at);
    for (const at of diluted) effects.swell('splash', at, 0);
  });
  playback.clock += PULSE_STEP_MS;
}

export function changeSupply(playback: Playback, { type, at }: EventOf<'supply-gained' | 'supply-lost'>) {
  const { machines, effects } = playback.scene;
  playback.sound(type === 'supply-gained' ? 'power-up' : 'power-down');
  playback.run(2 * PULSE_STEP_MS, (progress) => machines.jolt(at, progress));
  if (type === 'supply-lost') playback.cue(() => effects.puff('smoke', at));
}

export function becomeReady(playback: Playback) {
  playback.sound('ready');
  playback.cue(() => playback.scene.effects.burst('spark', coreOf(playback), 0));
}

export function warn(playback: Playback) {
  playback.sound('alarm');
  for (const delay of [0, 450]) {
    playback.cue(() => playback.scene.effects.blame(coreOf(playback), 0, 1), playback.clock + delay);
  }
}

export function fry(playback: Playback, { at, by }: EventOf<'destroyed'>) {
  const { robot, effects } = playback.scene;
  playback.sound(by === 'heat' ? 'ignite' : 'zap');
  playback.cue(() => {
    effects.swell(by === 'heat' ? 'fireball' : 'flash', at, 0);
    effects.burst('cog', at, 0);
  });
  playback.run(FRYING_MS, (progress) => robot.draw(progress < 0.7 ? 'zapped' : 'fried', 'down', 30 * hump(progress)));
  playback.clock += FRYING_MS;
  playback.cue(() => effects.puff('smoke', at));
}

export function meltDown(playback: Playback) {
  const { scene, after } = playback;
  const { effects, robot } = scene;
  const core = coreOf(playback);
  playback.sound('meltdown');
  playback.run(0, () => scene.showWorks(after));
  playback.cue(() => effects.burst('cog', core, 0));
  quake(playback, SPECTACLE_MS + CHARGING_MS, 16);
  ripple(playback, core, SPECTACLE_MS, (at) => {
    effects.glare('scald', at);
    if ((at[0] + at[1]) % 2 === (core[0] + core[1]) % 2) effects.swell('fireball', at, 0);
    else effects.puff('smoke', at, 150);
  });
  playback.run(SPECTACLE_MS, (progress) =>
    robot.draw(progress < 0.8 ? 'zapped' : 'fried', 'down', 45 * hump(progress)),
  );
  playback.clock += SPECTACLE_MS;
}

export function activate(playback: Playback) {
  const { scene, after } = playback;
  const { effects, robot, machines } = scene;
  const core = coreOf(playback);
  playback.sound('activate');
  playback.run(CHARGING_MS, (progress) => {
    robot.draw(progress < 0.6 ? 'work1' : 'work2', 'right');
    machines.jolt(core, progress);
  });
  playback.clock = CHARGING_MS;
  playback.run(0, () => scene.showWorks(after));
  quake(playback, SPECTACLE_MS / 2, 6);
  playback.cue(() => {
    effects.burst('star', core, 0);
    effects.beam(core);
  });
  for (const delay of [0, 180, 360]) playback.cue(() => effects.swell('throb', core, 0), CHARGING_MS + delay);
  ripple(playback, core, SPECTACLE_MS * 0.6, (at, share) => effects.glare('surge', at, 1 - share / 3));
  playback.run(SPECTACLE_MS, (progress) => robot.draw('cheer', 'down', 34 * hump((progress * 2) % 1)));
  playback.clock += SPECTACLE_MS;
}
