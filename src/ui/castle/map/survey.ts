// The castle as the player knows it. What he has not found takes no room, so not even a gap gives it away.
import { type Chapter, everyPlaceIn, firstHalfOf, isWing, secondHalfOf } from '../../../games/campaign';
import { castleCampaign } from '../../../games/castle/campaign';
import type { CastleLevel } from '../../../games/castle/game';
import type { Castle } from '../../../games/castle/links';
import type { Neighbours } from '../../../presenter/castle/neighbours';
import type { RoomArrival, Treasure } from '../../../sim/castle/things';
import { type CastleState, hasCrossings } from '../../../sim/castle/visits';
import { findAll, type Point } from '../../../sim/grid';
import { currentLevel, isFirstHalfFinished, isOpen, levelKey } from '../../../store/campaign';
import { arrivalNow } from '../../../store/castle/arrival';
import { type Exit, exitsOf } from '../../../store/castle/exits';
import { hasSeen } from '../../../store/castle/seen';
import { hasPower, isBarred, standingOf } from '../../../store/castle/standing';
import { bankedFrom, hasSideWin, isFullHaul, isSolved } from '../../../store/progress';
import { read } from '../../../store/save/records';
import { settingsOf } from '../../../store/settings';
import type { AppState } from '../../../store/store';
import { type Grade, gradeOf } from '../../campaign/grade';
import { neighboursOf } from '../neighbours';
import { type Box, type Layout, layOut, type Row, roomsOn } from './layout';
import { knownLinks } from './links';
import { type Route, routesOf } from './routes';

export interface MapRoom {
  readonly id: string;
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

const { chapters, game } = castleCampaign;
const keyOf = (id: string) => levelKey(castleCampaign, id);

const leadsTo = (level: CastleLevel | undefined, id: string) =>
  level !== undefined && findAll(level, 'stairs-down', 'stairs-up', 'hole').some(({ thing }) => thing.to === id);

/** A floor's rooms in the order of play. One that has been found comes next to a room that leads to it. */
function rowOf(state: AppState, castle: Castle, { levels, optional = [], hidden, chambers = [] }: Chapter) {
  const row = [...levels, ...optional];
  for (const id of [hidden ?? [], chambers].flat().filter((id) => isOpen(state, castleCampaign, id))) {
    const before = row.findIndex((other) => leadsTo(castle.get(other), id));
    row.splice(before < 0 ? row.length : before + 1, 0, id);
  }
  return row.flatMap((id) => {
    const level = castle.get(id);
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

function lastRoom(state: AppState) {
  const [lastGame, id] = read(state, 'place', 'last')?.address.split('/') ?? [];
  return lastGame === game && isOpen(state, castleCampaign, id) ? id : undefined;
}

/** All that a survey reads of the state, to be compared with what it was. */
export const surveyedParts = (state: AppState) => [
  standingOf(state),
  settingsOf(state).outfit,
  lastRoom(state),
  ...chapters
    .flatMap(everyPlaceIn)
    .flatMap((id) => [hasSeen(state, id), read(state, 'result', keyOf(id)), read(state, 'exits', keyOf(id))]),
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

export function surveyOf(state: AppState, castle: Castle): Survey {
  const standing = standingOf(state);
  const isPowered = hasPower(state);
  const layout = layOutChapters((chapter) => rowOf(state, castle, chapter));
  const rows = chapters.map((chapter) =>
    rowOf(state, castle, chapter).filter(
      ({ id }) => isPowered || !isWing(chapter) || isOpen(state, castleCampaign, id),
    ),
  );
  const boxes = Object.fromEntries(layout.floors.flatMap(roomsOn).map((box) => [box.id, box]));
  const next = currentLevel(state, castleCampaign);
  const here = lastRoom(state) ?? next ?? rows[0][0].id;
  const signs = rows
    .flat()
    .map(({ id }) => Number(isBarred(state, id)))
    .join('');

  const rooms = chapters.flatMap((chapter, index) =>
    rows[index].map(({ id, level }): MapRoom => {
      const isSeen = hasSeen(state, id);
      const treasures = (isSeen ? findAll(level, 'treasure') : []).map(({ thing, at }) => ({
        ...thing,
        at,
        isFound: standing.treasures.includes(thing.id),
      }));
      const found = treasures.filter(({ isFound }) => isFound).map((treasure) => treasure.id);
      const isLinked = isSeen && hasCrossings(level);
      const exits = isLinked ? exitsOf(state, id, level) : [];
      return {
        id,
        level,
        chapter,
        kind: kindOf(chapter, id),
        isSetPiece: chapter.setPieces?.includes(id) === true,
        box: boxes[id],
        grade: gradeOf(state, castleCampaign, id, level),
        isSeen,
        isHere: id === here,
        isNext: id === next,
        hasFullHaul: isSolved(state, keyOf(id)) ? isFullHaul(level, bankedFrom(state, keyOf(id))) : undefined,
        hasSecretFound: hasSideWin(state, keyOf(id)),
        treasures,
        exits: exits.some((exit) => changesAnything(exit, standing)) ? exits : [],
        arrival: { ...arrivalNow(state, { room: id }, level), found },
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
  });
  const isDescentFinished = isFirstHalfFinished(state, castleCampaign);
  return {
    layout,
    isPowered,
    isDescentFinished,
    rooms,
    routes: routesOf(layout, links),
    outfit: settingsOf(state).outfit,
  };
}
