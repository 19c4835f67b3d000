import { useState } from 'preact/hooks';
import type { Script } from '../../../presenter/story/script';
import { meansBack } from '../../../store/input/input';
import { go } from '../../../store/route';
import { Credits } from '../../campaign/credits';
import { Button } from '../../kit/button';
import { useCommands, useStore } from '../../kit/hooks';
import { useArrival } from '../../kit/page';
import { Staged } from './scene';

interface Way {
  readonly to: string;
  readonly words: string;
}

interface Ways {
  readonly onward: Way & { readonly reason?: string };
  readonly back: Way;
  readonly hasCredits: boolean;
}

/** Where to go from an ending. */
function Curtain({ onward, back, hasCredits, onWatch }: Ways & { onWatch(): void }) {
  const store = useStore();
  useCommands((press) => {
    if (meansBack(press)) go(store, back.to);
    return meansBack(press);
  });
  return (
    <div class="card curtain" ref={useArrival() as never}>
      {onward.reason && <p>{onward.reason}</p>}
      <div class="row">
        <Button primary autofocus icon="play" to={onward.to}>
          {onward.words}
        </Button>
        <Button icon="map" to={back.to}>
          {back.words}
        </Button>
        <Button icon="watch" onClick={onWatch}>
          Watch again
        </Button>
      </div>
      {hasCredits && <Credits />}
    </div>
  );
}

/** A scene that stays on its last picture, which is where it opens if it `isOld`. */
export function StagedEnding({ id, script, isOld, ...ways }: Ways & { id: string; script: Script; isOld?: boolean }) {
  const [showings, setShowings] = useState(0);
  const curtain = <Curtain {...ways} onWatch={() => setShowings(showings + 1)} />;
  return <Staged key={showings} id={id} script={script} curtain={curtain} opensAtEnd={isOld && showings === 0} />;
}
