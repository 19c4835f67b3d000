// Where each scene of the story belongs, and which the player has come to.
import { everyPlaceIn } from '../../games/campaign';
import { castleCampaign } from '../../games/castle/campaign';
import { hasBeenTold, hasVisited, levelKey } from '../campaign';
import type { AppState } from '../store';
import { storedTrail } from './trail';

/** The scenes between rooms, in order, each with the room that it comes before. */
export const INTERLUDES = {
  welcome: '1-2',
  booking: '2-1',
  hum: '3-1',
  baths: '4-1',
  clocks: '5-1',
  keys: '6-1',
  kettle: '7-1',
  robot: '8-1',
  spectacles: '9-1',
  wages: '12-1',
  rehearsal: '15-1',
  nerves: '18-1',
} as const;

export type Interlude = keyof typeof INTERLUDES;

const PLACES = castleCampaign.chapters.flatMap(everyPlaceIn);

/** The scene that a room follows. */
const interludeBefore = (room: string) =>
  (Object.keys(INTERLUDES) as Interlude[]).findLast((id) => PLACES.indexOf(INTERLUDES[id]) <= PLACES.indexOf(room));

/** Whether he has seen it, or played any room between it and the next. */
export const isPast = (state: AppState, id: Interlude) =>
  hasBeenTold(state, id) ||
  PLACES.some((room) => interludeBefore(room) === id && hasVisited(state, levelKey(castleCampaign, room)));

function hasComeBack(state: AppState, room: string): boolean {
  const trail = storedTrail(state, castleCampaign);
  return PLACES.indexOf(trail?.visits[trail.current - 1]?.room ?? room) > PLACES.indexOf(room);
}

/** The scene to play on the way into a room. An address opens its room at once, as do the stairs back to it. */
export function interludeDue(state: AppState, room: string): Interlude | undefined {
  const id = state.route.isOnward && !hasComeBack(state, room) ? interludeBefore(room) : undefined;
  return id && !isPast(state, id) ? id : undefined;
}
