import { useEffect, useState } from 'preact/hooks';
import { route } from '../../store/route';
import { elsewhere, write } from '../../store/save';
import { Session, type Venue } from '../../store/session';
import { wakeSolver } from '../../store/solver';
import { Awaiting } from '../kit/awaiting';
import { useScene } from '../kit/page';
import { musicOf } from '../stage';
import { type Face, faceFor } from './face';
import { Pause } from './pause';
import { Replay } from './replay';
import { Table } from './table';

/** The solver is fetched once the room is on screen, well before anyone asks for a hint. */
const WAKE_SOLVER_MS = 2500;

function Play({ venue, face }: { venue: Venue; face: Face }) {
  const [{ session, count }, resume] = useState(() => ({ session: new Session(venue), count: 0 }));
  // The same level in two tabs is one attempt, so a move in one cannot erase the moves of the other.
  useEffect(
    () => elsewhere.subscribe(() => session.isOvertaken && resume({ session: new Session(venue), count: count + 1 })),
    [session, count, venue],
  );
  const [isPaused, setPaused] = useState(false);
  const [watching, setWatching] = useState<string>();
  useScene(venue.level.details.title, musicOf(venue.level));
  useEffect(() => {
    if (venue.key) write('place', 'last', { address: route.getState().address });
  }, [venue]);
  useEffect(() => {
    const timer = setTimeout(wakeSolver, WAKE_SOLVER_MS);
    return () => clearTimeout(timer);
  }, []);

  function watch(letters: string) {
    setPaused(false);
    setWatching(letters);
  }
  if (watching !== undefined)
    return <Replay level={venue.level} letters={watching} onClose={() => setWatching(undefined)} />;
  return (
    <>
      <Table key={count} session={session} face={face} onMenu={() => setPaused(true)} onWatch={watch} />
      {isPaused && <Pause session={session} onClose={() => setPaused(false)} onWatch={watch} />}
    </>
  );
}

/** Finds a level and plays it, or says why it cannot. */
export function PlayScreen({
  find,
  back,
  words,
}: {
  find(signal: AbortSignal): Promise<Venue>;
  back: string;
  words?: string;
}) {
  async function load(signal: AbortSignal) {
    const venue = await find(signal);
    return { venue, face: await faceFor(venue.level.game.name) };
  }
  return (
    <Awaiting load={load} back={back} words={words}>
      {(found) => <Play {...found} />}
    </Awaiting>
  );
}
