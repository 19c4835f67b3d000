import type { CastleEvent } from '../../sim/castle/events';
import type { State } from '../../sim/puzzle';
import { fall, find, workRopes } from './crossings';
import { celebrate, cook, eat, press, sink, takeStairs, useKey, workDoor } from './outcomes';
import type { Scene } from './scene';
import { bump, grab, letGo, release, shift, turn, walk } from './steps';
import { combine, knock, rebound, ring, smash, swing } from './swings';
import { CastleTimeline, type EventOf } from './timeline';

function move(timeline: CastleTimeline, event: EventOf<'moved'>) {
  if (event.what === 'player') return walk(timeline, event);
  const piece = timeline.scene.take(event.from);
  if (!piece) return;
  timeline.scene.put(piece, event.to);
  // Its own steps are the performer's.
  if (event.what === 'robot' && event.why === 'walk') return;
  (event.why === 'swing' ? swing : event.why === 'knock' ? knock : shift)(timeline, piece, event);
}

export type ClimbEventType = 'tower-moved' | 'plugged' | 'unplugged' | 'arced' | 'balked' | 'shocked' | 'waited';

/** Animates the climb's own events, and adds to the others where they concern the robot or the tower. */
export interface Performer {
  animate(timeline: CastleTimeline, event: CastleEvent): void;
  conclude(timeline: CastleTimeline, after: State): void;
}

type Animation<Event> = (timeline: CastleTimeline, event: Event) => void;

const ANIMATIONS: { [Type in Exclude<CastleEvent['type'], ClimbEventType>]: Animation<EventOf<Type>> } = {
  moved: move,
  turned: turn,
  grabbed: grab,
  released: release,
  read: (timeline) => timeline.sound('read'),
  bumped: bump,
  'swing-blocked': rebound,
  smashed: smash,
  combined: combine,
  rang: ring,
  collected: eat,
  'key-consumed': useKey,
  cooked: cook,
  fell: fall,
  found: find,
  sank: sink,
  'plate-pressed': press,
  'plate-released': press,
  'door-opened': workDoor,
  'door-closed': workDoor,
  'level-transition': takeStairs,
  solved: celebrate,
};

/** Starts the animation of one move, after finishing whatever was still moving. */
export function perform(scene: Scene, events: readonly CastleEvent[], after: State, performer?: Performer) {
  const { motion, reducedMotion } = scene.kit.stage;
  motion.finish();
  const timeline = new CastleTimeline(scene, events);
  for (const event of events) {
    (ANIMATIONS as Partial<Record<string, Animation<CastleEvent>>>)[event.type]?.(timeline, event);
    performer?.animate(timeline, event);
  }
  workRopes(timeline, after);
  performer?.conclude(timeline, after);
  letGo(timeline);

  const guides = scene.guides.root;
  scene.showGuides(after);
  if (scene.hero.held && timeline.clock > 0) {
    guides.alpha = 0;
    timeline.run({
      delay: timeline.clock + 80,
      duration: 140,
      update: (progress) => {
        guides.alpha = progress;
      },
    });
  }
  if (reducedMotion) motion.finish();
}
