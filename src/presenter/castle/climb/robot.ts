// What the robot does, and what is done to it.
import { easeBackOut, easeQuadOut, easeSinInOut } from 'd3-ease';
import { facingTowards, hump, MIDDLE, nodeAt, offsetOf, pointKey, shifted, wobble } from '../../kit';
import { arrive, jolt, SETTLE_MS, slide } from '../steps';
import { type CastleTimeline, type EventOf, STEP_MS } from '../timeline';
import type { Climb } from './climb';
import type { RobotSprite } from './robot-sprite';

const BALK_MS = 190;
const JITTER_MS = 520;
const THOUGHT_MS = 1700;

export function roll(timeline: CastleTimeline, { robot, effects }: Climb, event: EventOf<'moved'>) {
  if (!robot) return;
  const { from, to } = event;
  const isPushing = timeline.has((other) => other.type === 'moved' && other.by === 'robot');
  const pose = isPushing ? 'work2' : robot.figure.stride();
  robot.facing = facingTowards(from, to);
  slide(timeline, robot, to, 0, STEP_MS, easeSinInOut, shifted(to, from, -1));
  timeline.run({
    duration: STEP_MS + SETTLE_MS,
    update: (progress) => {
      robot.act(progress < 0.6 ? pose : 'stand');
      // Half a turn, after which the key looks as it did.
      robot.figure.turnKey(((progress % 1) * Math.PI) / 3);
    },
    done: () => robot.act(),
  });
  // A puff of steam, or the dust of its effort.
  if (isPushing) timeline.scene.effects.swell('dust', [from[0], from[1] + 0.33], 20, timeline.scene.kit.ground);
  else timeline.scene.effects.swell('wisp', shifted([from[0], from[1] + 0.1], offsetOf(robot.facing), 0.1), 60);
  effects.sound('robot-step');
  arrive(timeline, robot, event, STEP_MS);
}

/** It shakes and crackles in an arc. */
export function jitter(timeline: CastleTimeline, robot: RobotSprite) {
  const { figure } = robot;
  timeline.run({
    delay: timeline.clock,
    duration: JITTER_MS,
    update: (progress) => {
      figure.draw(progress > 0.15 && progress < 0.4 ? 'stuck2' : 'stuck1', 'down');
      figure.root.x = MIDDLE + 7 * wobble(progress, 13);
    },
    done: robot.rest,
  });
}

export function balk(timeline: CastleTimeline, { robot, effects }: Climb, { at, toward, blocker }: EventOf<'balked'>) {
  if (!robot) return;
  const { scene } = timeline;
  const { perch } = robot;
  const way = offsetOf(toward);
  const isFree = !robot.isStuck && scene.hero.held !== robot;
  if (isFree) robot.facing = toward;
  timeline.run({
    duration: BALK_MS,
    update: (progress) => {
      if (isFree) robot.act('work2');
      robot.moveTo({ ...perch, at: shifted(perch.at, way, 0.16 * hump(easeQuadOut(progress))) });
    },
    done: () => robot.act(),
  });
  if (isFree) {
    jolt(timeline, at, way, 30);
    scene.effects.swell('knock', shifted(at, way, -0.5), 40);
  }
  scene.effects.blame(at, 30, ['wall', 'secret-door', 'outside'].includes(blocker) ? 0.35 : 0.9);
  effects.sound(robot.isStuck ? 'arc' : 'refuse');
}

/** Whoever is on the stairs thinks of the other, and rings close in on that one. */
export function wait(timeline: CastleTimeline, { robot, effects }: Climb, { who, at: [x, y] }: EventOf<'waited'>) {
  if (!robot) return;
  const { kit, hero } = timeline.scene;
  const thought = nodeAt(kit.air, [x + 0.85, Math.max(0.3, y - 0.5)]);
  kit.draw(thought, 'thought');
  const other = thought.addChild(who === 'player' ? kit.things.sprite('robot') : kit.outfit.sprite('stand-down'));
  other.scale.set(who === 'player' ? 0.72 : 0.6);
  other.position.set(-MIDDLE * other.scale.x, who === 'player' ? -38 : -25);
  thought.alpha = 0;
  timeline.run({
    delay: timeline.clock,
    duration: THOUGHT_MS,
    lingers: true,
    update: (progress) => {
      thought.alpha = Math.min(1, progress * 16, (1 - progress) * 8);
      if (!kit.stage.reducedMotion) thought.scale.set(easeBackOut(Math.min(1, progress * 8)));
    },
    done: () => thought.removeFromParent(),
  });
  for (const echo of [150, 550])
    effects.swell('beckon', who === 'player' ? robot.perch.at : hero.at, timeline.clock + echo);
  effects.sound('wait', timeline.clock);
}

export function plug(timeline: CastleTimeline, { sockets, effects }: Climb, { type, at }: EventOf<'plugged'>) {
  const isPlugged = type === 'plugged';
  const delay = isPlugged ? timeline.clock : timeline.clock / 2;
  timeline.run({ delay, start: () => sockets.get(pointKey(at))?.(Number(isPlugged)) });
  if (isPlugged) timeline.scene.effects.swell('chime', at, delay);
  effects.sound(isPlugged ? 'plug' : 'unplug', delay);
}
