import type { CastleLevel } from '../../games/castle/game';
import { POWER, type RoomArrival } from '../../sim/castle/things';
import { arrivalBy, isPlain } from '../../sim/castle/visits';
import { isBarred, isChamber, standingOf } from '../../store/castle/standing';
import { visitOf } from '../../store/castle/visit';
import type { Session } from '../../store/session';
import type { AppState } from '../../store/store';
import { capital, listed, spoken } from '../kit/words';

function reasonsIn({ cargo, landed = {}, ropes = [] }: RoomArrival): string {
  const fallen = Object.values(landed).map(({ kind }) => `the ${spoken(kind)}`);
  const reasons = [
    cargo && `he brought the ${spoken(cargo.kind)}`,
    fallen.length > 0 && `${listed(fallen)} fell in`,
    ropes.some((rope) => rope !== POWER) && 'a rope is pulled',
    ropes.includes(POWER) && 'the power is on',
  ].filter((reason) => typeof reason === 'string');
  return reasons.length > 0 ? listed(reasons) : 'he came in another way';
}

/** Whether the castle has changed a room, and yet this visit starts from it as built. */
export function ignoresCastle(session: Session, state: AppState): boolean {
  const visit = visitOf(session);
  if (!visit || !isPlain(visit.arrival)) return false;
  return !isPlain(
    arrivalBy({ room: visit.room }, session.context.level as CastleLevel, standingOf(state, visit.castle)),
  );
}

/** Why a visit is not plain, or why it is though he might expect otherwise. */
export function describeArrival(session: Session, state: AppState): string | undefined {
  const visit = visitOf(session);
  if (!visit || isChamber(visit.castle, visit.room)) return undefined;
  const { leftBehind } = visit.stop;
  if (leftBehind) return `The ${spoken(leftBehind)} stayed behind. Things come in only once this room is solved.`;
  if (!isPlain(visit.arrival))
    return `${capital(reasonsIn(visit.arrival))}, so no par. The menu has the room as built.`;
  if (!ignoresCastle(session, state)) return undefined;
  return isBarred(state, visit.castle, visit.room)
    ? 'Falls and ropes reach this room only once it is solved.'
    : 'This is the room as built. The menu has it as it now stands.';
}
