import { chapterOf, everyPlaceIn } from '../../games/campaign';
import { loadCampaign } from '../../games/campaign-levels';
import { castleCampaign } from '../../games/castle/campaign';
import type { CastleLevel } from '../../games/castle/game';
import { type Neighbour, type Neighbours, ROPE_EMBLEMS } from '../../presenter/castle/neighbours';
import { POWER } from '../../sim/castle/things';
import { ropesFrom, ropesInto } from '../../sim/castle/visits';
import type { Facing } from '../../sim/grid';
import { isOpen } from '../../store/campaign';
import { isBarred } from '../../store/castle/standing';
import type { AppState } from '../../store/store';

type Rooms = ReadonlyMap<string, CastleLevel>;

const ropesIn = (level: CastleLevel) => [...ropesFrom(level), ...ropesInto(level)].filter((rope) => rope !== POWER);

/** Deals emblems in turn, passing over any that another rope has in the same room. */
export function dealEmblems(ropesByRoom: readonly (readonly string[])[]): Map<string, number> {
  const dealt = new Map<string, number>();
  for (const rope of new Set(ropesByRoom.flat())) {
    const taken = ropesByRoom.flatMap((ropes) => (ropes.includes(rope) ? ropes.map((other) => dealt.get(other)) : []));
    const turns = ROPE_EMBLEMS.map((_, index) => (dealt.size + index) % ROPE_EMBLEMS.length);
    dealt.set(rope, turns.find((emblem) => !taken.includes(emblem)) ?? turns[0]);
  }
  return dealt;
}

function wayBetween(from: string, to: string): Facing {
  const [here, there] = [from, to].map((id) => chapterOf(castleCampaign, id)?.number ?? 0);
  if (here !== there) return there > here ? 'down' : 'up';
  const order = castleCampaign.chapters.flatMap(everyPlaceIn);
  return order.indexOf(to) > order.indexOf(from) ? 'right' : 'left';
}

let castle: { rooms: Rooms; ropes: readonly (readonly [room: string, ropes: string[]])[] } | undefined;

/** Until this has run, a room knows its neighbours only by their ids. */
export async function loadNeighbours() {
  if (castle) return;
  const rooms = (await loadCampaign(castleCampaign)) as Rooms;
  castle = { rooms, ropes: [...rooms].map(([id, level]) => [id, ropesIn(level)]) };
}

/** What a room may show of the castle. One that is no part of it knows only the names in its own file. */
export function neighboursOf(level: CastleLevel, state: AppState): Neighbours {
  const here = level.details.id ?? '';
  const { rooms, ropes = [] } = (castle?.rooms.has(here) ? castle : undefined) ?? {};
  const room = (id: string | undefined): Neighbour => {
    if (id === undefined) return {};
    if (chapterOf(castleCampaign, id)?.hidden === id && !isOpen(state, castleCampaign, id)) return {};
    const plan = rooms?.get(id);
    return plan ? { id, title: plan.details.title, way: wayBetween(here, id), plan } : { id };
  };
  return {
    room,
    isBarred: (id) => id !== undefined && rooms?.has(id) === true && isBarred(state, id),
    endsOf(rope) {
      const others = ropes.filter(([id, names]) => id !== here && names.includes(rope)).map(([id]) => id);
      const home = others.find((id) => ropesFrom(rooms?.get(id) ?? level).includes(rope));
      return (home ? [home] : others).map(room);
    },
    emblemOf: (rope) => dealEmblems([...ropes.map(([, names]) => names), ropesIn(level)]).get(rope) ?? 0,
  };
}
