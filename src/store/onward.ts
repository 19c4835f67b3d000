import { startAfresh } from './paused';
import { go } from './route';
import type { Session } from './session';

const stairsTaken = ({ puzzle, attempt, context }: Session) => context.stairsTo?.(puzzle, attempt.state);

export const onwardAddress = (session: Session) => stairsTaken(session) ?? session.context.next;

/** Whether he has taken stairs that finish nothing, and so is to be led on with no card. */
export const isPassingThrough = ({ context: { stairsTo, spawn }, attempt: { status } }: Session) =>
  stairsTo !== undefined && (status === 'left' || (status === 'won' && spawn !== undefined));

/** Leaves a finished level. A room entered by stairs starts afresh. */
export function goOnward(session: Session) {
  const below = stairsTaken(session);
  if (below) startAfresh(session.store, below);
  go(session.store, onwardAddress(session) ?? session.context.home);
}
