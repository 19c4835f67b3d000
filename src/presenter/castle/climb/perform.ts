import type { CastleEvent } from '../../../sim/castle/events';
import { viewPower } from '../../../sim/castle/view';
import type { State } from '../../../sim/puzzle';
import type { ClimbEventType, Performer } from '../perform';
import { type CastleTimeline, type EventOf, LANDING_MS } from '../timeline';
import { crackle, retrace, shock } from './arcs';
import type { Climb } from './climb';
import { balk, jitter, plug, roll, wait } from './robot';
import { drop, haul, heave, shiver, sway } from './tower';

type Animation<Event> = (timeline: CastleTimeline, climb: Climb, event: Event) => void;
type Animations<Types extends CastleEvent['type']> = { [Type in Types]: Animation<EventOf<Type>> };

/** By then, a robot that is falling has gone. */
const FALLEN_MS = 500;

const ANIMATIONS: Animations<ClimbEventType> & Partial<Animations<CastleEvent['type']>> = {
  'tower-moved': haul,
  plugged: plug,
  unplugged: plug,
  arced: retrace,
  balked: balk,
  shocked: shock,
  waited: wait,
  moved(timeline, climb, event) {
    if (event.what !== 'robot') return;
    if (event.why === 'walk') roll(timeline, climb, event);
    else if (event.why === 'swing' || event.why === 'knock') climb.effects.sound('whoa', 0, 1.2);
  },
  grabbed(timeline, climb, { what }) {
    if (what === 'tower') heave(timeline, climb);
    else if (what === 'robot') climb.effects.sound('whoa');
  },
  released: (timeline, climb) => timeline.scene.hero.holdsTower && drop(timeline, climb),
  bumped(timeline, climb, event) {
    if (timeline.scene.hero.holdsTower) sway(timeline, climb, event);
    else if (event.blocker === 'tower') shiver(timeline, climb, event);
  },
  fell: (timeline, { steering }) => timeline.run({ delay: timeline.clock + FALLEN_MS, start: steering.show }),
};

function conclude(timeline: CastleTimeline, climb: Climb, after: State) {
  const { robot } = climb;
  const { hero } = timeline.scene;
  crackle(timeline, climb);
  if (hero.hasWon && hero.holdsTower) drop(timeline, climb, timeline.pace + LANDING_MS);
  if (!robot) return;
  const view = viewPower(timeline.scene.room, after);
  timeline.run({ delay: timeline.clock, start: () => climb.reflect(view) });
  if (view.arcs.some(({ strikes }) => strikes === 'robot') && view.status !== 'won') jitter(timeline, robot);
}

export const performerOf = (climb: Climb): Performer => ({
  animate: (timeline, event) =>
    (ANIMATIONS[event.type] as Animation<CastleEvent> | undefined)?.(timeline, climb, event),
  conclude: (timeline, after) => conclude(timeline, climb, after),
});
