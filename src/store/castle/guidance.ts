// The planner takes every room as open and solved. This turns its plan into what the player can do now.
import { chapterOf } from '../../games/campaign';
import { loadCampaign } from '../../games/campaign-levels';
import { castleCampaign } from '../../games/castle/campaign';
import type { CastleLevel } from '../../games/castle/game';
import type { JourneyQuestion } from '../../games/world';
import { findAll } from '../../sim/grid';
import { isOpen } from '../campaign';
import type { Directions, Guidance } from '../level-context';
import { go } from '../route';
import type { Store } from '../store';
import { setQuest } from './quest';
import { hasSeen } from './seen';
import { isBarred, isChamber, resetCastle, standingOf } from './standing';
import { travel } from './trail';

type Rooms = ReadonlyMap<string, CastleLevel>;

const nameOf = (rooms: Rooms, id: string) =>
  [chapterOf(castleCampaign, id)?.hidden !== id && !isChamber(id) && id, rooms.get(id)?.details.title]
    .filter(Boolean)
    .join(', ');

function toRoom(store: Store, treasure: string, room: string, text: string): Directions {
  function run() {
    setQuest(store, treasure);
    travel(store, { visits: [{ room }], current: 0 });
  }
  return { text, actions: [{ label: 'Go there', run }] };
}

function toUnsolved(store: Store, rooms: Rooms, treasure: string, room: string): Directions {
  if (isOpen(store.getState(), castleCampaign, room))
    return toRoom(store, treasure, room, `${nameOf(rooms, room)} has a part in this, and must be solved first.`);
  return { text: `This needs a room of ${chapterOf(castleCampaign, room)?.name} that is not open yet.`, actions: [] };
}

function toUnseenChamber(store: Store, rooms: Rooms, treasure: string, chamber: string): Directions {
  const [above = chamber] =
    [...rooms].find(([, level]) =>
      findAll(level, 'stairs-up', 'stairs-down').some(({ thing }) => thing.to === chamber),
    ) ?? [];
  return toRoom(
    store,
    treasure,
    above,
    `This needs a place that he has not seen. A way to it starts in ${nameOf(rooms, above)}.`,
  );
}

/** In a room, he can also go back to asking about the room itself. */
export async function guidanceIn(store: Store, treasure: string, visit: JourneyQuestion['visit'], signal: AbortSignal) {
  const guidance = await guidanceFor(store, treasure, visit, signal);
  if ('aim' in guidance) return guidance;
  return {
    ...guidance,
    actions: [...guidance.actions, { label: 'Stop asking', run: () => setQuest(store, undefined) }],
  };
}

/** What matters next for a treasure: from the map, or from a visit that is under way. */
export async function guidanceFor(
  store: Store,
  treasure: string,
  visit: JourneyQuestion['visit'],
  signal: AbortSignal,
): Promise<Guidance> {
  const from = standingOf(store.getState());
  const [advice, rooms] = await Promise.all([
    store.solver.ask('journey', { game: 'castle', treasure, from, visit }, signal),
    loadCampaign(castleCampaign) as Promise<Rooms>,
  ]);
  if (advice.result !== 'solved') return { text: 'The search found no way to this treasure.', actions: [] };

  const state = store.getState();
  const unsolved = advice.rooms.find((room) => isBarred(state, room));
  if (unsolved) return toUnsolved(store, rooms, treasure, unsolved);
  if (advice.needsPower)
    return {
      text: 'The way there needs power: the reactor’s second group must be finished.',
      actions: [{ label: 'To the reactor', run: () => go(store, 'reactor') }],
    };
  if (advice.needsReset)
    return {
      text: 'Something that he left behind is now in the way.',
      actions: [{ label: 'Reset', run: () => resetCastle(store) }],
    };
  if (advice.aim !== undefined) return { aim: advice.aim };
  const [next] = advice.rooms;
  if (isChamber(next) && !hasSeen(state, next)) return toUnseenChamber(store, rooms, treasure, next);
  const text =
    next === visit?.room
      ? 'This room matters next, but entered afresh.'
      : `The room that matters next is ${nameOf(rooms, next)}.`;
  return toRoom(store, treasure, next, text);
}
