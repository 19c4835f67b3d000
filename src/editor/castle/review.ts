import type { Fault } from '../../formats/input-error';
import { hasWayOn, isChamberPlan, roomProblems } from '../../games/castle/faults';
import { type CastleLevel, planOf } from '../../games/castle/game';
import { brokenLinks, looseRopesIn } from '../../games/castle/links';
import { strandedIn } from '../../games/castle/order';
import { rampsIn } from '../../sim/castle/crossings';
import { isRope } from '../../sim/castle/things';
import { hasCrossings } from '../../sim/castle/visits';
import { findAll, samePoint, thingsAt } from '../../sim/grid';
import type { DraftRoom } from '../draft-room';
import type { LooseThing } from '../field';
import type { Review } from '../game-editor';
import { castleAmong } from './names';

const deadEnds = (level: CastleLevel): Fault[] => [
  ...rampsIn(level)
    .filter(({ thing: { to, spawn } }) => !to || !spawn)
    .map(({ at }) => ({ at, cause: 'this ramp needs a room to lead to, and a spawn there' })),
  ...findAll(level, 'hole')
    .filter(({ thing: { to, landing } }) => !to || !landing)
    .map(({ at }) => ({ at, cause: 'this hole needs a room to lead to, and a landing there' })),
];

/** A room that is tied to others is judged as part of a castle: its ropes may end elsewhere, and it may be a chamber. */
export function reviewRoom(level: CastleLevel, isAmongTied = false): Review {
  if (!isAmongTied && !hasCrossings(level)) return level.game.review(level);
  const isChamber = isChamberPlan(planOf(level));
  const noWayOut = hasWayOn(planOf(level)) || isChamber ? [] : [{ cause: 'there is no way out: no stairs down or up' }];
  return {
    problems: [...noWayOut, ...roomProblems(level, isRope)],
    warnings: isAmongTied ? [] : deadEnds(level),
    nothingToSolve: isChamber ? 'A chamber, with nothing to solve' : undefined,
  };
}

/** What is wrong between a draft's rooms. Nothing is held against a link to a room that cannot be read. */
export function reviewTogether(rooms: readonly DraftRoom[]) {
  const castle = castleAmong(rooms);
  const unread = new Set<unknown>(rooms.flatMap(({ id, level }) => (level ? [] : id)));
  const broken = brokenLinks(castle);
  const looseRopes = unread.size > 0 ? () => [] : looseRopesIn(castle);
  const stranded = unread.size > 0 ? undefined : strandedIn(castle, true);
  return rooms.map(({ id, level: drawn }) => {
    const level = castle.get(id);
    if (!level || level !== drawn) return { faults: [], problems: [], warnings: [] };
    const dead = deadEnds(level);
    const isExcused = ({ at }: Fault) =>
      at &&
      (dead.some((end) => end.at && samePoint(end.at, at)) ||
        (thingsAt(level, at) as LooseThing[]).some(({ to }) => unread.has(to)));
    return {
      faults: [...dead, ...(broken.get(id) ?? []).filter((fault) => !isExcused(fault))],
      problems: looseRopes(level),
      warnings: stranded?.has(level) ? [{ cause: 'no stairs lead here from the first room' }] : [],
    };
  });
}
