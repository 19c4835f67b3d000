import { streak } from '../../store/castle/generated';
import { localDate } from '../../store/dates';
import type { Session } from '../../store/session';
import { urlOf } from '../kit/address';
import { Button } from '../kit/button';
import { copy } from '../kit/clipboard';
import { plural } from '../kit/words';

/** Says how it went and nothing of how it was done. */
function dailyResult({ store, context, attempt }: Session): string {
  const { par } = context.level.details;
  const score = `${plural(attempt.history.cost, 'move')}, par ${par}`;
  const days = streak(store.getState(), localDate(store.clock.now()));
  return `Muscleman daily ${context.id}: ${score}. Streak: ${plural(days, 'day')}.\n${urlOf(`daily/${context.id}`)}`;
}

export const CopyDailyResult = ({ session }: { session: Session }) =>
  session.context.key?.startsWith('daily/') && (
    <Button icon="copy" onClick={() => copy(session.store, dailyResult(session), 'Result')}>
      Copy result
    </Button>
  );
