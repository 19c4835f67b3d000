import { go } from './route';
import type { Session } from './session';

export const onwardAddress = ({ visit, context }: Session) => visit?.onwardAddress ?? context.next;

/** Whether he has taken stairs that are to lead him on with no card. */
export const isPassingThrough = ({ visit }: Session) => visit?.leadsStraightOn === true;

/** Leaves a finished level. */
export function goOnward({ store, visit, context }: Session) {
  if (visit?.onwardAddress) visit.goOn();
  else go(store, context.next ?? context.home, { isOnward: true });
}
