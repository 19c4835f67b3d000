import { Easing } from '@tweenjs/tween.js';
import { beside, FACINGS, type Point, samePoint } from '../../sim/grid';
import type { Prop } from '../../sim/reactor/things';
import { hump, offsetOf, shifted, wobble } from '../kit';
import type { EventOf, Playback } from './playback';

const STEP_MS = 130;
const WORK_MS = 300;
/** How far into its work the robot's spanner first strikes. */
const STRIKE_MS = 70;

const WORK_SOUNDS: Partial<Record<Prop['kind'], string>> = { valve: 'valve', door: 'door', terminal: 'terminal' };

export function walk(playback: Playback, { from, to, toward }: EventOf<'moved'>) {
  const { robot, effects } = playback.scene;
  const pose = robot.stride();
  robot.at = to;
  robot.facing = toward;
  playback.sound('robot-step');
  playback.run(STEP_MS, (progress) => robot.walk(pose, toward, from, to, progress, 7 * hump(progress)));
  if (playback.after.surface.some(({ at, water }) => water > 0 && samePoint(at, to))) {
    playback.cue(() => effects.swell('splash', shifted(to, [0, 1], 0.3), 0), STEP_MS / 2);
  }
  playback.clock = STEP_MS;
}

export function bump(playback: Playback, { at, toward }: EventOf<'bumped'>) {
  const { robot, effects } = playback.scene;
  const aside = Number(robot.isCrowded(robot.at));
  robot.facing = toward;
  playback.sound('refuse');
  effects.blame(at, 0, 0.6);
  playback.run(STEP_MS, (progress) =>
    robot.draw('walk1', toward, 0, shifted(robot.at, offsetOf(toward), 0.14 * hump(progress)), aside),
  );
  playback.clock = STEP_MS;
}

/** The robot shakes its head. */
export function refuse(playback: Playback) {
  const { robot, effects } = playback.scene;
  playback.sound('refuse');
  effects.blame(robot.at, 0, 0.4);
  playback.run(WORK_MS, (progress) => robot.draw('stand', wobble(progress, 4) > 0 ? 'left' : 'right'));
  playback.clock = WORK_MS;
}

/** The robot turns to a cell and plies its spanner. Two doors worked together share one go. */
function toil(playback: Playback, at: Point, sound: string) {
  const { scene, after } = playback;
  const { robot } = scene;
  playback.sound(sound, 0);
  if (playback.clock > 0) return;
  robot.facing = FACINGS.find((_, side) => samePoint(beside(robot.at, side), at)) ?? 'right';
  playback.run(WORK_MS, (progress) =>
    robot.draw(progress === 1 ? 'stand' : Math.floor(progress * 4) % 2 ? 'work2' : 'work1'),
  );
  // The reactor keeps its old look until the pulse has run.
  const { ready, demands, status } = scene.shown;
  playback.run(0, () => scene.showWorks({ ...after, ready, demands, status }), STRIKE_MS);
  playback.clock = WORK_MS;
}

export function work(playback: Playback, { what, at, on }: EventOf<'worked'>) {
  const { machines } = playback.scene;
  toil(playback, at, WORK_SOUNDS[what] ?? 'switch');
  playback.run(WORK_MS - STRIKE_MS, (progress) => machines.work(at, on, Easing.Sinusoidal.InOut(progress)), STRIKE_MS);
}

export function workInVain(playback: Playback, { at }: EventOf<'unpowered'>) {
  toil(playback, at, 'refuse');
  playback.scene.effects.blame(at, 0, 0.8);
}

export function take(playback: Playback, { item, at }: EventOf<'took'>) {
  toil(playback, at, 'supply');
  playback.cue(() => playback.scene.effects.flaunt(item, at), STRIKE_MS);
}

export function repair(playback: Playback, { at }: EventOf<'repaired'>) {
  toil(playback, at, 'repair');
  playback.cue(() => playback.scene.effects.burst('spark', at, 0), STRIKE_MS);
}

export function remedy(playback: Playback, { remedy, cells }: EventOf<'remedied'>) {
  const { robot, effects } = playback.scene;
  toil(playback, robot.at, 'remedy');
  for (const at of cells) playback.cue(() => effects.burst(remedy === 'sand' ? 'dust' : 'droplet', at, 0), WORK_MS / 2);
}

export function raiseShield(playback: Playback) {
  const { robot, effects } = playback.scene;
  playback.sound('shield');
  effects.swell('throb', robot.at, 0);
  robot.wearShield(playback.after.robot.shield);
  playback.run(WORK_MS, (progress) => robot.draw('cheer', 'down', 16 * hump(progress)));
  playback.clock = WORK_MS;
}

export function wearShieldDown(playback: Playback) {
  const { robot, effects } = playback.scene;
  playback.sound('steam', STEP_MS / 2);
  playback.cue(() => effects.puff('steam', robot.at), STEP_MS / 2);
}
