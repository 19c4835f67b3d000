import { useMemo } from 'preact/hooks';
import type { CastlePuzzle } from '../../sim/castle/puzzle';
import { leaveBy } from '../../store/castle/exits';
import { canReset, isBarred, isChamber, resetCastle } from '../../store/castle/standing';
import { type RoomVisit, visitOf } from '../../store/castle/visit';
import { waysOut } from '../../store/castle/ways-out';
import { go } from '../../store/route';
import type { Session } from '../../store/session';
import type { MenuProps } from '../game-ui';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { plural } from '../kit/words';
import { ignoresCastle } from './arrival-words';
import { describeExit } from './exit-words';
import { TreasureMenu } from './treasure-menu';

function Exits({ session, visit: { castle, room } }: { session: Session; visit: RoomVisit }) {
  const exits = useMemo(
    () => waysOut(session.store.getState(), castle, room, session.puzzle as CastlePuzzle),
    [session, castle, room],
  );
  return (
    exits.length > 0 && (
      <section class="stack">
        <h3>As you did before</h3>
        {exits.map((exit) => (
          <Button key={exit.moves} icon="moves" onClick={() => leaveBy(session, exit)}>
            {describeExit(castle, exit.departure)} <small>{plural(exit.moves.length, 'move')}</small>
          </Button>
        ))}
      </section>
    )
  );
}

/** What a room's menu has for journeys: his remembered ways out, the room as built or as it stands, and Reset. */
export function VisitMenu({ session, onDone }: MenuProps) {
  const { store, context, attempt } = session;
  const visit = visitOf(session);
  const isResettable = useSelector((state) => visit && canReset(state, visit.castle));
  const isChanged = useSelector(
    (state) => visit && !isBarred(state, visit.castle, visit.room) && ignoresCastle(session, state),
  );
  if (!visit) return null;
  const canSwap =
    attempt.status === 'playing' && !isChamber(visit.castle, visit.room) && (context.isPassing || isChanged);
  const showAnew = () => go(store, store.getState().route.address, { replace: true });
  return (
    <>
      <Exits session={session} visit={visit} />
      <TreasureMenu visit={visit} onDone={onDone} />
      {(canSwap || isResettable) && (
        <section class="stack">
          <h3>The castle</h3>
          {canSwap && (
            <Button icon="star" onClick={() => visit.reenter(session.whole, context.isPassing ? {} : undefined)}>
              {context.isPassing ? 'Play this room as built' : 'Play this room as it now stands'}
            </Button>
          )}
          {isResettable && (
            <Button icon="restart" onClick={() => resetCastle(store, visit.castle, showAnew)}>
              Reset <small>landings and ropes</small>
            </Button>
          )}
        </section>
      )}
    </>
  );
}
