import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { notePlace, reclaimPlace } from '../../store/campaign';
import type { LevelContext } from '../../store/level-context';
import { loadLevelRecords } from '../../store/paused';
import { Session } from '../../store/session';
import type { GameUi } from '../game-ui';
import { loadGameUi } from '../games';
import { Awaiting } from '../kit/awaiting';
import { useStore } from '../kit/hooks';
import { lazyPart } from '../kit/lazy-part';
import { useScene } from '../kit/page';
import { Pause } from './pause';
import { PlayArea } from './play-area';

const Replay = lazyPart(async () => (await import('./replay')).Replay);

function Play({ context, ui }: { context: LevelContext; ui: GameUi }) {
  const store = useStore();
  const [{ session, count }, resume] = useState(() => ({ session: new Session(store, context), count: 0 }));
  // The board follows the save, so a move here cannot erase an import or the moves of another tab.
  useLayoutEffect(() => {
    const follow = () => session.isOvertaken && resume({ session: new Session(store, context), count: count + 1 });
    const stops = [store.subscribe(follow), session.feed.subscribe(follow)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [store, session, count, context]);
  const [isPaused, setPaused] = useState(false);
  const [watching, setWatching] = useState<string>();
  useScene(context.level.details.title, ui.musicOf?.(context.level, store.getState()) ?? ui.sceneryOf(context.level));
  useEffect(() => {
    if (context.key) notePlace(store, context.key, context.address);
  }, [store, context]);
  useEffect(
    () => session.feed.subscribe(() => context.key && reclaimPlace(store, context.key, context.address)),
    [store, session, context],
  );

  function watch(letters: string) {
    setPaused(false);
    setWatching(letters);
  }
  if (watching !== undefined)
    return <Replay level={context.level} ui={ui} letters={watching} onClose={() => setWatching(undefined)} />;
  return (
    <>
      <PlayArea key={count} session={session} ui={ui} onMenu={() => setPaused(true)} onWatch={watch} />
      {isPaused && <Pause session={session} ui={ui} onClose={() => setPaused(false)} onWatch={watch} />}
    </>
  );
}

/** Finds a level and plays it, or says why it cannot. */
export function PlayScreen({
  find,
  back,
  words,
}: {
  find(signal: AbortSignal): Promise<LevelContext>;
  back: string;
  words?: string;
}) {
  const store = useStore();
  async function load(signal: AbortSignal) {
    const context = await find(signal);
    const { key, level } = context;
    const [ui] = await Promise.all([loadGameUi(level.game.name), key && loadLevelRecords(store, key)]);
    return { context, ui };
  }
  return (
    <Awaiting load={load} back={back} words={words}>
      {(found) => <Play {...found} />}
    </Awaiting>
  );
}
