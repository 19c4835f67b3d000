// Arcs that grow, shrink and crackle, and the shock that refuses a move.
import { samePoint } from '../../../sim/grid';
import { between, hump, mix, nodeAt, place, pointKey, shifted, wobble } from '../../kit';
import type { Pose } from '../hero';
import type { CastleTimeline, EventOf } from '../timeline';
import { Bolt, reachOf } from './bolt';
import type { Climb } from './climb';

const SNAP_MS = 60;
const CRACKLE_MS = 420;
const FLICKERS = 6;
const [LEAN_MS, SHOCK_MS, RECOIL_MS] = [70, 260, 240];

export function retrace(timeline: CastleTimeline, { bolts, effects }: Climb, arc: EventOf<'arced'>) {
  const bolt = bolts.get(pointKey(arc.coil));
  if (!bolt) return;
  const { clock, pace } = timeline;
  const [from, to] = [bolt.reach, reachOf(arc)];
  // It stays on a thing that moves along it, and jumps when one crosses it or a gate works.
  const isFollowing =
    timeline.has((event) => event.type === 'moved' && samePoint(event.to, arc.end)) && Math.abs(to - from) < 1.1;
  const waitsForDoor = timeline.has(({ type }) => type === 'door-opened' || type === 'door-closed');
  const delay = Math.max(0, isFollowing ? clock - pace : waitsForDoor ? clock + SNAP_MS : clock - pace * 0.7);
  timeline.run({
    delay,
    duration: isFollowing ? pace : SNAP_MS,
    ease: timeline.ease,
    update: (progress) => {
      bolt.reach = progress === 1 ? to : mix(from, to, progress);
      bolt.draw();
    },
  });
  effects.burst('spark', arc.end, delay + SNAP_MS);
  effects.sound('arc', delay, to < from ? 1.15 : 0.9);
}

/** Every arc dances for a moment after a move, and then holds still. */
export function crackle(timeline: CastleTimeline, { bolts }: Climb) {
  for (const bolt of bolts.values())
    timeline.run({ duration: CRACKLE_MS, update: (progress) => bolt.draw(Math.floor(progress * FLICKERS) % FLICKERS) });
}

/** The arc as it would have been, and a glimpse of his bones before he thinks better of it. */
export function shock(timeline: CastleTimeline, { bolts, effects, tower }: Climb, { coil, at }: EventOf<'shocked'>) {
  const { kit, hero } = timeline.scene;
  const glimpse = nodeAt(kit.air, [0, 0]);
  const threat = new Bolt(kit, glimpse, glimpse, coil, bolts.get(pointKey(coil))?.facing ?? 'down');
  threat.reach = reachOf({ coil, end: at, strikes: 'player' });
  threat.draw(1);
  glimpse.alpha = 0;
  timeline.run({
    delay: LEAN_MS,
    duration: SHOCK_MS + RECOIL_MS,
    lingers: true,
    update: (progress) => {
      glimpse.alpha = 1 - progress ** 3;
    },
    done: () => glimpse.removeFromParent(),
  });

  const brink = between(hero.at, at, 0.55);
  const bones = nodeAt(kit.air, brink);
  kit.draw(bones, 'skeleton');
  bones.visible = false;
  const perch = hero.held?.perch;
  /** He and his load, some share of the way to the brink. */
  const venture = (pose: Pose, share: number, hop = 0) => {
    const way = shifted(brink, hero.at, -1);
    if (perch) hero.held?.moveTo({ ...perch, at: shifted(perch.at, way, share) });
    if (hero.holdsTower) tower?.draw(1, shifted(tower.at, way, share));
    hero.draw(pose, shifted(hero.at, way, share), hero.facing, hop);
  };
  timeline.run({ duration: LEAN_MS, update: (progress) => venture(hero.isHolding ? 'hold' : 'walk1', progress) });
  timeline.run({
    delay: LEAN_MS,
    duration: SHOCK_MS,
    update: (progress) => {
      bones.visible = true;
      place(bones, [brink[0] + 0.06 * wobble(progress, 9), brink[1] - 0.08]);
    },
    done: () => bones.removeFromParent(),
  });
  timeline.run({
    delay: LEAN_MS + SHOCK_MS,
    duration: RECOIL_MS,
    update: (progress) => venture('push', 1 - progress, 24 * hump(progress)),
    done: hero.rest,
  });
  timeline.scene.effects.blame(at, LEAN_MS, 0.9);
  timeline.scene.effects.swell('dust', [hero.at[0], hero.at[1] - 0.7], LEAN_MS + SHOCK_MS + RECOIL_MS / 2);
  effects.burst('spark', brink, LEAN_MS);
  effects.sound('zap', LEAN_MS);
}
