import { useMemo } from 'preact/hooks';
import { attemptsSetAside, takeUp } from '../../store/paused';
import type { Session } from '../../store/session';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { dayAndTime, plural } from '../kit/words';

/** The attempts at a level that an import or the stairs set aside. Choosing one sets the present one aside in turn. */
export function OtherAttempts({ session, onDone }: { session: Session; onDone(): void }) {
  const { key = '' } = session.context;
  const asides = useSelector((state) => attemptsSetAside(state, key));
  const playable = useMemo(
    () =>
      [...asides]
        .sort(([, a], [, b]) => b.at - a.at)
        .flatMap(([id, paused]) => {
          const history = session.resume(paused)?.attempt.history;
          return history ? { id, at: paused.at, moves: history.moves, toRedo: history.length - history.done } : [];
        }),
    [asides, session],
  );
  function choose(id: string) {
    takeUp(session.store, key, id);
    onDone();
  }
  return (
    playable.length > 0 && (
      <section class="stack">
        <h3>Other attempts</h3>
        {playable.map(({ id, at, moves, toRedo }) => (
          <Button key={id} icon="moves" onClick={() => choose(id)}>
            {plural(moves, 'move')}
            {toRedo > 0 && `, ${toRedo} to redo`} <small>{dayAndTime(at)}</small>
          </Button>
        ))}
      </section>
    )
  );
}
