import { COLOURS, GATES, isRope, POWER, type RoomPlan, SIGNAL_SOURCES } from '../../sim/castle/things';
import { findAll, isOneOf } from '../../sim/grid';
import { showsRope } from './neighbours';

/** What each is called, by the name of its sprite. */
export const EMBLEM_NAMES: Readonly<Record<string, string>> = {
  ...Object.fromEntries('star moon bolt crown cross hourglass diamond fish'.split(' ').entries()),
  blue: 'blue drop',
  red: 'red heart',
  yellow: 'yellow sun',
  green: 'green leaf',
};

/** Beside the reactor's gates, a lightning bolt would pass for one of them. */
const BOLT = '2';

/**
 * The emblem of each of a room's groups but its ropes, as it is drawn and as it is named. A group named for a colour has
 * its own. The others are dealt theirs in reading order, with those that only the editor shows last.
 */
export function emblemsIn(plan: RoomPlan): Map<string | undefined, string> {
  const isWired = findAll(plan, ...SIGNAL_SOURCES, ...GATES).some(
    ({ thing }) => thing.group === POWER && showsRope(thing),
  );
  const spares = [...'01234567'].filter((spare) => spare !== BOLT || !isWired);
  const emblems = new Map<string | undefined, string>();
  let dealt = 0;
  for (const { thing } of [
    ...findAll(plan, 'gate', 'plate', 'bell', 'cauldron'),
    ...findAll(plan, 'socket'),
    ...findAll(plan, 'trigger', 'secret-door'),
  ]) {
    const { group } = thing;
    if (!isRope(group) && !emblems.has(group))
      emblems.set(group, group && isOneOf(COLOURS, group) ? group : spares[dealt++ % spares.length]);
  }
  return emblems;
}
