import type { CastleEvent } from '../../sim/castle/events';
import type { State } from '../../sim/puzzle';
import { celebrate, cook, eat, press, sink, takeStairs, useKey, workDoor } from './outcomes';
import type { Scene } from './scene';
import { bump, grab, release, shift, turn, walk } from './steps';
import { combine, knock, rebound, ring, smash, swing } from './swings';
import { type EventOf, Tick } from './tick';

function move(tick: Tick, event: EventOf<'moved'>) {
  if (event.what === 'player') return walk(tick, event);
  const piece = tick.scene.take(event.from);
  if (!piece) return;
  tick.scene.put(piece, event.to);
  (event.why === 'swing' ? swing : event.why === 'knock' ? knock : shift)(tick, piece, event);
}

const ANIMATIONS: { [Type in CastleEvent['type']]: (tick: Tick, event: EventOf<Type>) => void } = {
  moved: move,
  turned: turn,
  grabbed: grab,
  released: release,
  read: (tick) => tick.sound('read'),
  bumped: bump,
  'swing-blocked': rebound,
  smashed: smash,
  combined: combine,
  rang: ring,
  collected: eat,
  'key-consumed': useKey,
  cooked: cook,
  sank: sink,
  'plate-pressed': press,
  'plate-released': press,
  'door-opened': workDoor,
  'door-closed': workDoor,
  'level-transition': takeStairs,
  solved: celebrate,
};

/** Starts the animation of one move, after finishing whatever was still moving. */
export function perform(scene: Scene, events: readonly CastleEvent[], after: State) {
  const { motion, reducedMotion } = scene.kit.stage;
  motion.finish();
  const tick = new Tick(scene, events);
  for (const event of events) (ANIMATIONS[event.type] as (tick: Tick, event: CastleEvent) => void)(tick, event);

  const guides = scene.guides.root;
  scene.showGuides(after);
  if (scene.hero.held && tick.clock > 0) {
    guides.alpha = 0;
    tick.run({
      delay: tick.clock + 80,
      duration: 140,
      update: (progress) => {
        guides.alpha = progress;
      },
    });
  }
  if (reducedMotion) motion.finish();
}
