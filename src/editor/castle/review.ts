import type { Fault } from '../../formats/input-error';
import { hasWayOn, isChamberPlan, roomProblems } from '../../games/castle/faults';
import { type CastleLevel, planOf } from '../../games/castle/game';
import { rampsIn } from '../../sim/castle/crossings';
import { isRope } from '../../sim/castle/things';
import { hasCrossings } from '../../sim/castle/visits';
import { findAll } from '../../sim/grid';
import type { Review } from '../game-editor';

const deadEnds = (level: CastleLevel): Fault[] => [
  ...rampsIn(level)
    .filter(({ thing: { to, spawn } }) => !to || !spawn)
    .map(({ at }) => ({ at, cause: 'this ramp needs a room to lead to, and a spawn there' })),
  ...findAll(level, 'hole')
    .filter(({ thing: { to, landing } }) => !to || !landing)
    .map(({ at }) => ({ at, cause: 'this hole needs a room to lead to, and a landing there' })),
];

/** A room that is tied to others is judged as part of a castle: its ropes may end elsewhere, and it may be a chamber. */
export function reviewRoom(level: CastleLevel): Review {
  if (!hasCrossings(level)) return level.game.review(level);
  const isChamber = isChamberPlan(planOf(level));
  const noWayOut = hasWayOn(planOf(level)) || isChamber ? [] : [{ cause: 'there is no way out: no stairs down or up' }];
  return {
    problems: [...noWayOut, ...roomProblems(level, isRope)],
    warnings: deadEnds(level),
    nothingToSolve: isChamber ? 'A chamber, with nothing to solve' : undefined,
  };
}
