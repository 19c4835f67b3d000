import { streak } from '../../store/castle/calendar';
import { localDate } from '../../store/dates';
import type { Win } from '../../store/progress';
import { read } from '../../store/save/records';
import type { Session } from '../../store/session';
import { urlOf } from '../kit/address';
import { plural } from '../kit/words';

/** Says how a daily room went and nothing of how it was done. */
export function dailyResult({ store, context: { key, id, level } }: Session, { cost }: Win) {
  if (!key?.startsWith('daily/')) return undefined;
  const score = `${plural(cost, 'move')}, par ${level.details.par}`;
  const days = streak(store.getState(), localDate(store.clock.now()));
  const standing = read(store.getState(), 'result', key)?.offDay ? 'Not on the day' : `Streak: ${plural(days, 'day')}`;
  const text = `Muscleman daily ${id}: ${score}. ${standing}.\n${urlOf(key)}`;
  return { text, what: 'Result', label: 'Copy result' };
}
