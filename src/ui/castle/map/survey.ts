// The castle as the player knows it. What he has not found takes no room, so not even a gap gives it away.

import {
  type Campaign,
  type Chapter,
  everyPlaceIn,
  firstHalfOf,
  isWing,
  numberIn,
  secondHalfOf,
} from '../../../games/campaign';
import { castleCampaign } from '../../../games/castle/campaign';
import type { CastleLevel } from '../../../games/castle/game';
import type { Castle } from '../../../games/castle/links';
import { wayOf } from '../../../games/castle/order';
import type { Neighbours } from '../../../presenter/castle/neighbours';
import type { RoomArrival, Treasure } from '../../../sim/castle/things';
import { type CastleState, hasCrossings } from '../../../sim/castle/visits';
import { findAll, type Point } from '../../../sim/grid';
import { hashText } from '../../../sim/random';
import { currentLevel, isFirstHalfFinished, isOpen, lastLevel, levelKey } from '../../../store/campaign';
import { arrivalNow } from '../../../store/castle/arrival';
import { type Exit, exitsOf } from '../../../store/castle/exits';
import { hasSeen } from '../../../store/castle/seen';
import { isBarred, isPowered, standingOf } from '../../../store/castle/standing';
import { bankedFrom, hasSideWin, isFullHaul, isSolved } from '../../../store/progress';
import { read } from '../../../store/save/records';
import { settingsOf } from '../../../store/settings';
import type { AppState } from '../../../store/store';
import { type Grade, gradeOf } from '../../campaign/grade';
import { neighboursOf } from '../neighbours';
import { type Box, type Layout, layOut, layOutKeep, type Row, roomsOn } from './layout';
import { knownLinks } from './links';
import { type Route, routesOf } from './routes';

export interface MapRoom {
  readonly id: string;
  readonly address: string;
  /** What its plaque calls it. The game's own hidden rooms and chambers have none. */
  readonly number: string | undefined;
  readonly level: CastleLevel;
  readonly chapter: Chapter;
  readonly kind: 'main' | 'optional' | 'hidden' | 'chamber';
  readonly isSetPiece: boolean;
  readonly box: Box;
  readonly grade: Grade;
  readonly isSeen: boolean;
  /** Whether he was last in it, and whether it is the one to solve next. */
  readonly isHere: boolean;
  readonly isNext: boolean;
  /** There is no answer until it is solved, or if it has no food. */
  readonly hasFullHaul: boolean | undefined;
  readonly hasSecretFound: boolean;
  /** None until he has seen the room. */
  readonly treasures: readonly (Treasure & { readonly at: Point; readonly isFound: boolean })[];
  /** The remembered ways out, unless none of them takes or changes anything. */
  readonly exits: readonly Exit[];
  /** How it would start if he entered it now. */
  readonly arrival: RoomArrival;
  readonly neighbours: Neighbours;
  /** Changes whenever its signs to other rooms may have. */
  readonly signs: string;
}

export interface Survey {
  readonly castle: Campaign;
  /** Tells one castle's rooms from another's with the same ids, and from their own earlier versions. */
  readonly edition: number;
  readonly layout: Layout;
  readonly isPowered: boolean;
  readonly isDescentFinished: boolean;
  /** In the order of play. A shuttered wing shows only rooms that he has been in. */
  readonly rooms: readonly MapRoom[];
  readonly routes: readonly Route[];
  readonly outfit: string;
}

/** The ramps, holes and ropes that are drawn from a room and to it. */
export const crossingsOf = ({ id }: MapRoom, { routes }: Survey) =>
  routes.filter(({ kind, from, to }) => kind !== 'stairs' && (from.room === id || to.room === id));

const leadsTo = (level: CastleLevel | undefined, id: string) =>
  level !== undefined && findAll(level, 'stairs-down', 'stairs-up', 'hole').some(({ thing }) => thing.to === id);

/** A floor's rooms in the order of play. One that has been found comes next to a room that leads to it. */
function rowOf(
  state: AppState,
  castle: Campaign,
  plans: Castle,
  { levels, optional = [], hidden, chambers = [] }: Chapter,
) {
  const row = castle.pack ? [...castle.pack.levels.keys()] : [...levels, ...optional];
  for (const id of [hidden ?? [], chambers].flat().filter((id) => !row.includes(id) && isOpen(state, castle, id))) {
    const before = row.findIndex((other) => leadsTo(plans.get(other), id));
    row.splice(before < 0 ? row.length : before + 1, 0, id);
  }
  return row.flatMap((id) => {
    const level = plans.get(id);
    return level ? { id, level, width: level.width, height: level.height } : [];
  });
}

function kindOf({ optional, hidden, chambers }: Chapter, id: string): MapRoom['kind'] {
  if (id === hidden) return 'hidden';
  return optional?.includes(id) ? 'optional' : chambers?.includes(id) ? 'chamber' : 'main';
}

const changesAnything = ({ departure: { onward, dropped, ropes } }: Exit, standing: CastleState) =>
  onward?.cargo !== undefined ||
  Object.keys(dropped).length > 0 ||
  Object.entries(ropes).some(([rope, isActive]) => isActive !== standing.ropes.includes(rope));

/** All that a survey reads of the state, to be compared with what it was. */
export const surveyedParts = (state: AppState, castle: Campaign) => [
  standingOf(state, castle),
  settingsOf(state).outfit,
  lastLevel(state, castle),
  ...castle.chapters
    .flatMap(everyPlaceIn)
    .flatMap((id) => [
      hasSeen(state, castle, id),
      read(state, 'result', levelKey(castle, id)),
      read(state, 'exits', levelKey(castle, id)),
    ]),
];

/** Lays out a row of rooms for each chapter. The way up turns back on itself at every floor, as a stair does. */
export function layOutChapters(rowFor: (chapter: Chapter) => Row): Layout {
  const floors = firstHalfOf(castleCampaign);
  const wings = floors.map(({ number }) => {
    const row = secondHalfOf(castleCampaign)
      .filter(({ wingOf }) => wingOf === number)
      .flatMap(rowFor);
    return (floors.length - number) % 2 ? row.toReversed() : row;
  });
  return layOut(floors.map(rowFor), wings);
}

export function surveyOf(state: AppState, castle: Campaign, plans: Castle): Survey {
  const { chapters, pack } = castle;
  const standing = standingOf(state, castle);
  const hasPower = isPowered(state, castle);
  const rowFor = (chapter: Chapter) => rowOf(state, castle, plans, chapter);
  const layout = pack ? layOutKeep(rowFor(chapters[0])) : layOutChapters(rowFor);
  const rows = chapters.map((chapter) =>
    rowFor(chapter).filter(({ id }) => hasPower || !isWing(chapter) || isOpen(state, castle, id)),
  );
  const boxes = new Map(layout.floors.flatMap(roomsOn).map((box) => [box.id, box]));
  const next = currentLevel(state, castle);
  const here = lastLevel(state, castle) ?? next ?? rows[0][0].id;
  const signs = rows
    .flat()
    .map(({ id }) => Number(isBarred(state, castle, id)))
    .join('');

  const rooms = chapters.flatMap((chapter, index) =>
    rows[index].map(({ id, level }): MapRoom => {
      const isSeen = hasSeen(state, castle, id);
      const treasures = (isSeen ? findAll(level, 'treasure') : []).map(({ thing, at }) => ({
        ...thing,
        at,
        isFound: standing.treasures.includes(thing.id),
      }));
      const found = treasures.filter(({ isFound }) => isFound).map((treasure) => treasure.id);
      const isLinked = isSeen && hasCrossings(level);
      const exits = isLinked ? exitsOf(state, castle, id, level) : [];
      const kind = kindOf(chapter, id);
      return {
        id,
        address: levelKey(castle, id),
        number: pack || kind === 'main' || kind === 'optional' ? numberIn(castle, id) : undefined,
        level,
        chapter,
        kind,
        isSetPiece: chapter.setPieces?.includes(id) === true,
        box: boxes.get(id) as Box,
        grade: gradeOf(state, castle, id, level),
        isSeen,
        isHere: id === here,
        isNext: id === next,
        hasFullHaul: isSolved(state, levelKey(castle, id))
          ? isFullHaul(level, bankedFrom(state, levelKey(castle, id)))
          : undefined,
        hasSecretFound: hasSideWin(state, levelKey(castle, id)),
        treasures,
        exits: exits.some((exit) => changesAnything(exit, standing)) ? exits : [],
        arrival: { ...arrivalNow(state, castle, { room: id }, level), found },
        neighbours: neighboursOf(level, state),
        signs: isLinked ? signs : '',
      };
    }),
  );
  const idsOf = (test: (room: MapRoom) => boolean) => new Set(rooms.filter(test).map(({ id }) => id));
  const links = knownLinks({
    shown: new Map(rooms.map(({ id, level }) => [id, level])),
    seen: idsOf(({ isSeen }) => isSeen),
    secrets: idsOf(({ hasSecretFound }) => hasSecretFound),
    activeRopes: standing.ropes,
    way: wayOf(castle),
  });
  const isDescentFinished = !pack && isFirstHalfFinished(state, castle);
  return {
    castle,
    edition: hashText(pack?.text ?? ''),
    layout,
    isPowered: hasPower,
    isDescentFinished,
    rooms,
    routes: routesOf(layout, links),
    outfit: settingsOf(state).outfit,
  };
}
