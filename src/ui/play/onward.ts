import { CastlePuzzle } from '../../sim/castle/puzzle';
import { playerCell } from '../../sim/pose';
import { levelKey } from '../../store/campaign';
import { startAfresh } from '../../store/paused';
import { go } from '../../store/route';
import type { Session } from '../../store/session';

/** The address that the stairs under the player lead to. Only the campaign's rooms are joined. */
function stairsTaken({ puzzle, attempt, context }: Session) {
  const isJoined = puzzle instanceof CastlePuzzle && context.key === levelKey('castle', context.id, context.spawn);
  const stairs = isJoined ? puzzle.room.stairs[playerCell(attempt.state)] : undefined;
  return stairs?.to === undefined ? undefined : levelKey('castle', stairs.to, stairs.spawn);
}

export const onwardAddress = (session: Session) => stairsTaken(session) ?? session.context.next;

/** Leaves a finished level. A room entered by stairs starts afresh. */
export function goOnward(session: Session) {
  const below = stairsTaken(session);
  if (below) startAfresh(session.store, below);
  go(session.store, onwardAddress(session) ?? session.context.home);
}
