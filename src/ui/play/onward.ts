import { CastlePuzzle } from '../../sim/castle/puzzle';
import { playerCell } from '../../sim/pose';
import { keyOf } from '../../store/campaign';
import { go } from '../../store/route';
import { type Session, startAfresh } from '../../store/session';

/** The room that the stairs under the player lead to. Only the campaign's rooms are joined. */
function stairsTaken({ puzzle, attempt, venue }: Session) {
  const isJoined = puzzle instanceof CastlePuzzle && venue.key === keyOf('castle', venue.id);
  const stairs = isJoined ? puzzle.room.stairs[playerCell(attempt.state)] : undefined;
  return stairs?.to === undefined ? undefined : { key: keyOf('castle', stairs.to), spawn: stairs.spawn };
}

export const onwardAddress = (session: Session) => stairsTaken(session)?.key ?? session.venue.next;

/** Leaves a finished level. A room entered by stairs starts afresh. */
export function goOnward(session: Session) {
  const stairs = stairsTaken(session);
  if (stairs) startAfresh(stairs.key, stairs.spawn);
  go(onwardAddress(session) ?? session.venue.home);
}
