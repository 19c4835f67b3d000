import { useMemo } from 'preact/hooks';
import { resultsOf, scoreOf } from '../../store/results';
import type { Session } from '../../store/session';
import { useWatched } from '../kit/hooks';
import { Icon } from '../kit/picture';
import { plural } from '../kit/words';

function usePushes({ feed, context, attempt }: Session): number {
  const update = useWatched(feed);
  return useMemo(() => scoreOf(context.level, attempt).second ?? 0, [update]);
}

export function PushCount({ session }: { session: Session }) {
  const pushes = usePushes(session);
  return (
    <span class="chip score pushes" role="img" aria-label={plural(pushes, 'push')} title="Pushes">
      <Icon name="classic" />
      <strong>{pushes}</strong>
    </span>
  );
}

/** What the card of a win says after its moves. */
export function WinPushes({ session }: { session: Session }) {
  const { key, level } = session.context;
  const pushes = usePushes(session);
  const results = useMemo(() => (key ? resultsOf(session.store.getState(), key, level) : []), [session]);
  const best = Math.min(...results.map(({ second = pushes }) => second));
  return (
    <>
      <br />
      <strong>{plural(pushes, 'push')}</strong>
      {best < pushes && ` · your best ${best}`}
    </>
  );
}
