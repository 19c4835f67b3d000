// The planner takes every room as open and solved. This turns its plan into what the player can do now.
import { type Campaign, chapterOf, numberIn } from '../../games/campaign';
import { loadCampaign } from '../../games/campaign-levels';
import type { CastleLevel } from '../../games/castle/game';
import type { JourneyQuestion } from '../../games/world';
import { findAll } from '../../sim/grid';
import { isOpen } from '../campaign';
import type { Directions, Guidance } from '../level-context';
import { go } from '../route';
import type { Store } from '../store';
import { setQuest } from './quest';
import { isBarred, isChamber, resetCastle, standingOf } from './standing';
import { travel } from './trail';

type Rooms = ReadonlyMap<string, CastleLevel>;

const nameOf = (castle: Campaign, rooms: Rooms, id: string) =>
  [
    castle.pack ? `Room ${numberIn(castle, id)}` : chapterOf(castle, id)?.hidden !== id && !isChamber(castle, id) && id,
    rooms.get(id)?.details.title,
  ]
    .filter(Boolean)
    .join(', ');

function toRoom(store: Store, castle: Campaign, treasure: string, room: string, text: string): Directions {
  function run() {
    setQuest(store, castle, treasure);
    travel(store, castle, { visits: [{ room }], current: 0 });
  }
  return { text, actions: [{ label: 'Go there', run }] };
}

function toUnsolved(store: Store, castle: Campaign, rooms: Rooms, treasure: string, room: string): Directions {
  if (isOpen(store.getState(), castle, room))
    return toRoom(
      store,
      castle,
      treasure,
      room,
      `${nameOf(castle, rooms, room)} has a part in this, and must be solved first.`,
    );
  return { text: `This needs a room of ${chapterOf(castle, room)?.name} that is not open yet.`, actions: [] };
}

function toUnseenChamber(store: Store, castle: Campaign, rooms: Rooms, treasure: string, chamber: string): Directions {
  const [above = chamber] =
    [...rooms].find(([, level]) =>
      findAll(level, 'stairs-up', 'stairs-down').some(({ thing }) => thing.to === chamber),
    ) ?? [];
  return toRoom(
    store,
    castle,
    treasure,
    above,
    `This needs a place that he has not seen. A way to it starts in ${nameOf(castle, rooms, above)}.`,
  );
}

/** In a room, he can also go back to asking about the room itself. */
export async function guidanceIn(
  store: Store,
  castle: Campaign,
  treasure: string,
  visit: JourneyQuestion['visit'],
  signal: AbortSignal,
) {
  const guidance = await guidanceFor(store, castle, treasure, visit, signal);
  if ('aim' in guidance) return guidance;
  return {
    ...guidance,
    actions: [...guidance.actions, { label: 'Stop asking', run: () => setQuest(store, castle, undefined) }],
  };
}

/** What matters next for a treasure: from the map, or from a visit that is under way. */
export async function guidanceFor(
  store: Store,
  castle: Campaign,
  treasure: string,
  visit: JourneyQuestion['visit'],
  signal: AbortSignal,
): Promise<Guidance> {
  const from = standingOf(store.getState(), castle);
  const [advice, rooms] = await Promise.all([
    store.solver.ask('journey', { game: 'castle', treasure, pack: castle.pack?.text, from, visit }, signal),
    loadCampaign(castle) as Promise<Rooms>,
  ]);
  if (advice.result !== 'solved') return { text: 'The search found no way to this treasure.', actions: [] };

  const state = store.getState();
  const unsolved = advice.rooms.find((room) => isBarred(state, castle, room));
  if (unsolved) return toUnsolved(store, castle, rooms, treasure, unsolved);
  if (advice.needsPower && castle.pack)
    return { text: 'The way there needs power, which comes on once every room is solved.', actions: [] };
  if (advice.needsPower)
    return {
      text: 'The way there needs power: the reactor’s second group must be finished.',
      actions: [{ label: 'To the reactor', run: () => go(store, 'reactor') }],
    };
  if (advice.needsReset)
    return {
      text: 'Something that he left behind is now in the way.',
      actions: [{ label: 'Reset', run: () => resetCastle(store, castle) }],
    };
  if (advice.aim !== undefined) return { aim: advice.aim };
  const [next] = advice.rooms;
  if (!isOpen(state, castle, next)) return toUnseenChamber(store, castle, rooms, treasure, next);
  const text =
    next === visit?.room
      ? 'This room matters next, but entered afresh.'
      : `The room that matters next is ${nameOf(castle, rooms, next)}.`;
  return toRoom(store, castle, treasure, next, text);
}
