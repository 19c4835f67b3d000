import { easeSinInOut } from 'd3-ease';
import { beside, FACINGS, type Point, samePoint } from '../../sim/grid';
import type { Prop } from '../../sim/reactor/things';
import { hump, offsetOf, shifted, wobble } from '../kit';
import type { EventOf, ReactorTimeline } from './timeline';

const STEP_MS = 130;
const WORK_MS = 300;
/** How far into its work the robot's spanner first strikes. */
const STRIKE_MS = 70;

const WORK_SOUNDS: Partial<Record<Prop['kind'], string>> = { valve: 'valve', door: 'door', terminal: 'terminal' };

export function walk(timeline: ReactorTimeline, { from, to, toward }: EventOf<'moved'>) {
  const { robot, effects } = timeline.scene;
  const pose = robot.stride();
  robot.at = to;
  robot.facing = toward;
  timeline.sound('robot-step');
  timeline.change(STEP_MS, (progress) => robot.walk(pose, toward, from, to, progress, 7 * hump(progress)));
  if (timeline.scene.isWet(to)) {
    timeline.cue(() => effects.swell('splash', shifted(to, [0, 1], 0.3), 0), STEP_MS / 2);
  }
  timeline.clock = STEP_MS;
}

export function bump(timeline: ReactorTimeline, { at, toward }: EventOf<'bumped'>) {
  const { robot, effects } = timeline.scene;
  const aside = Number(robot.isCrowded(robot.at));
  robot.facing = toward;
  timeline.sound('refuse');
  effects.blame(at, 0, 0.6);
  timeline.change(STEP_MS, (progress) =>
    robot.draw('walk1', toward, 0, shifted(robot.at, offsetOf(toward), 0.14 * hump(progress)), aside),
  );
  timeline.clock = STEP_MS;
}

/** The robot shakes its head. */
export function refuse(timeline: ReactorTimeline) {
  const { robot, effects } = timeline.scene;
  timeline.sound('refuse');
  effects.blame(robot.at, 0, 0.4);
  timeline.change(WORK_MS, (progress) => robot.draw('stand', wobble(progress, 4) > 0 ? 'left' : 'right'));
  timeline.clock = WORK_MS;
}

/** The robot turns to a cell and plies its spanner. Two doors worked together share one go. */
function toil(timeline: ReactorTimeline, at: Point, sound: string) {
  const { scene, after } = timeline;
  const { robot } = scene;
  timeline.sound(sound, 0);
  if (timeline.clock > 0) return;
  robot.facing = FACINGS.find((_, side) => samePoint(beside(robot.at, side), at)) ?? 'right';
  timeline.change(WORK_MS, (progress) =>
    robot.draw(progress === 1 ? 'stand' : Math.floor(progress * 4) % 2 ? 'work2' : 'work1'),
  );
  // The reactor keeps its old look until the pulse has run.
  const { ready, demands, status } = scene.view;
  timeline.change(0, () => scene.showWorks({ ...after, ready, demands, status }), STRIKE_MS);
  timeline.clock = WORK_MS;
}

export function work(timeline: ReactorTimeline, { what, at, on }: EventOf<'worked'>) {
  toil(timeline, at, WORK_SOUNDS[what] ?? 'switch');
  timeline.change(
    WORK_MS - STRIKE_MS,
    (progress) => timeline.scene.work(what, at, on, easeSinInOut(progress)),
    STRIKE_MS,
  );
}

export function workInVain(timeline: ReactorTimeline, { at }: EventOf<'unpowered'>) {
  toil(timeline, at, 'refuse');
  timeline.scene.effects.blame(at, 0, 0.8);
}

export function take(timeline: ReactorTimeline, { item, at }: EventOf<'took'>) {
  toil(timeline, at, 'supply');
  timeline.cue(() => timeline.scene.effects.flaunt(item, at), STRIKE_MS);
}

export function repair(timeline: ReactorTimeline, { at }: EventOf<'repaired'>) {
  toil(timeline, at, 'repair');
  timeline.cue(() => timeline.scene.effects.burst('spark', at, 0), STRIKE_MS);
}

export function remedy(timeline: ReactorTimeline, { remedy, cells }: EventOf<'remedied'>) {
  const { robot, effects } = timeline.scene;
  toil(timeline, robot.at, 'remedy');
  for (const at of cells) timeline.cue(() => effects.burst(remedy === 'sand' ? 'dust' : 'droplet', at, 0), WORK_MS / 2);
}

export function raiseShield(timeline: ReactorTimeline) {
  const { robot, effects } = timeline.scene;
  timeline.sound('shield');
  effects.swell('throb', robot.at, 0);
  robot.wearShield(timeline.after.robot.shield);
  timeline.change(WORK_MS, (progress) => robot.draw('cheer', 'down', 16 * hump(progress)));
  timeline.clock = WORK_MS;
}

export function wearShieldDown(timeline: ReactorTimeline) {
  const { robot, effects } = timeline.scene;
  timeline.sound('steam', STEP_MS / 2);
  timeline.cue(() => effects.puff('steam', robot.at), STEP_MS / 2);
}
