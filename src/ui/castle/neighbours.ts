import { OUTLINES } from 'virtual:castle-outlines';
import {
  type Campaign,
  chapterOf,
  everyPlaceIn,
  numberIn,
  type PackInPlay,
  packCampaignOf,
} from '../../games/campaign';
import { loadLevels } from '../../games/campaign-levels';
import { castleCampaign, castleOf } from '../../games/castle/campaign';
import type { CastleLevel } from '../../games/castle/game';
import { outlineOf } from '../../games/castle/outline';
import { type Neighbour, type Neighbours, ROPE_EMBLEMS } from '../../presenter/castle/neighbours';
import { landingKey } from '../../sim/castle/crossings';
import { type Facing, findAll } from '../../sim/grid';
import { isOpen } from '../../store/campaign';
import { isBarred } from '../../store/castle/standing';
import type { AppState } from '../../store/store';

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

function wayBetween(castle: Campaign, from: string, to: string): Facing {
  const [here, there] = [from, to].map((id) => chapterOf(castle, id)?.number ?? 0);
  if (here !== there) return there > here ? 'down' : 'up';
  const order = castle.pack ? [...castle.pack.levels.keys()] : castle.chapters.flatMap(everyPlaceIn);
  return order.indexOf(to) > order.indexOf(from) ? 'right' : 'left';
}

const roomsBelow = new Map<string, CastleLevel>();

/** Fetches the rooms that can be seen through these rooms' holes. */
export async function loadRoomsBelow(...levels: CastleLevel[]) {
  const ids = levels
    .filter((level) => !packCampaignOf(level))
    .flatMap((level) => findAll(level, 'hole').flatMap(({ thing }) => thing.to ?? []));
  const missing = [...new Set(ids)].filter((id) => !roomsBelow.has(id));
  for (const [id, level] of await loadLevels(castleCampaign, missing)) roomsBelow.set(id, level as CastleLevel);
}

const packOutlines = new WeakMap<PackInPlay, typeof OUTLINES>();

function outlinesAround(id: string, { pack }: Campaign): typeof OUTLINES {
  if (!pack) return OUTLINES.has(id) ? OUTLINES : new Map();
  const outlines =
    packOutlines.get(pack) ?? new Map([...pack.levels].map(([each, level]) => [each, outlineOf(level as CastleLevel)]));
  packOutlines.set(pack, outlines);
  return outlines;
}

/** What a room may show of the castle. One that is no part of it knows only the names in its own file. */
export function neighboursOf(level: CastleLevel, state: AppState): Neighbours {
  const here = level.details.id ?? '';
  const castle = castleOf(level);
  const known = outlinesAround(here, castle);
  const room = (id: string | undefined): Neighbour => {
    if (id === undefined) return {};
    if (chapterOf(castle, id)?.hidden === id && !isOpen(state, castle, id)) return {};
    const outline = known.get(id);
    if (!outline) return { id };
    const plan = (castle.pack?.levels ?? roomsBelow).get(id) as CastleLevel | undefined;
    return { id: numberIn(castle, id), title: outline.title, way: wayBetween(castle, here, id), plan };
  };
  return {
    room,
    isBarred: (id) => id !== undefined && known.has(id) && isBarred(state, castle, id),
    endsOf(rope) {
      const others = [...known].filter(([id, { ropes }]) => id !== here && ropes.includes(rope));
      const home = others.find(([, { sources }]) => sources.includes(rope));
      return (home ? [home] : others).map(([id]) => room(id));
    },
    above(landing) {
      const [id] = [...known].find(([, { drops }]) => drops.includes(landingKey(here, landing))) ?? [];
      return id === undefined ? undefined : room(id);
    },
    emblemOf: (rope) => dealEmblems([...known.values(), outlineOf(level)].map(({ ropes }) => ropes)).get(rope) ?? 0,
  };
}
