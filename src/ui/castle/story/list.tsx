import { useState } from 'preact/hooks';
import { useSelector } from '../../kit/hooks';
import { Page } from '../../kit/page';
import { Picture } from '../../kit/picture';
import { type SceneName, scenesReached } from './reached';
import { Scene } from './scene';
import { SCRIPTS } from './scripts';

/** The scenes that the player has come to, to be seen again. */
export function Story() {
  const reached = useSelector(scenesReached);
  const [{ last, isPlaying }, setWatched] = useState<{ last?: SceneName; isPlaying?: boolean }>({});
  if (last && isPlaying) return <Scene id={last} onClose={() => setWatched({ last })} />;
  return (
    <Page title="The story so far">
      {reached.length === 0 && <p class="card">Nothing has happened yet. Try the front door.</p>}
      <div class="playbill">
        {reached.map((name) => (
          <button
            key={name}
            type="button"
            class="button"
            autofocus={name === (last ?? reached[0])}
            onClick={() => setWatched({ last: name, isPlaying: true })}
          >
            <Picture sheet="cast" name={SCRIPTS[name].emblem} />
            {SCRIPTS[name].title}
          </button>
        ))}
      </div>
    </Page>
  );
}
