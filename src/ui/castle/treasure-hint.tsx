import { useEffect, useState } from 'preact/hooks';
import type { Campaign } from '../../games/campaign';
import type { Treasure } from '../../sim/castle/things';
import { guidanceFor } from '../../store/castle/guidance';
import { setQuest } from '../../store/castle/quest';
import { standingOf } from '../../store/castle/standing';
import type { RoomVisit } from '../../store/castle/visit';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useLoaded, useSelector, useStore } from '../kit/hooks';
import { TreasurePicture } from './treasure-picture';
import { treasureTitle } from './words';
import './treasure-hint.css';

interface Props {
  readonly castle: Campaign;
  readonly treasure: Pick<Treasure, 'id' | 'title' | 'nudge'>;
  /** The visit that he is in, unless he is at the map. */
  readonly visit?: RoomVisit;
  onClose(): void;
  /** Called when he is to stay in this room, with its hints now about the treasure. */
  onStay?(): void;
}

function NextRoom({ castle, treasure: { id }, visit, onStay }: Props) {
  const store = useStore();
  const { value: guidance, error } = useLoaded(
    useSelector((state) => standingOf(state, castle)),
    (signal) => guidanceFor(store, castle, id, visit && { room: visit.room, arrival: visit.arrival }, signal),
  );
  if (!guidance) return <p>{error ? 'The hint search stopped. Ask again to restart it.' : 'Thinking…'}</p>;
  function stay() {
    setQuest(store, castle, id);
    onStay?.();
  }
  const { text, actions } =
    'aim' in guidance
      ? {
          text: 'This very room matters next, and Hint can lead the way.',
          actions: [{ label: 'Use Hint for this', run: stay }],
        }
      : guidance;
  return (
    <>
      <p>{text}</p>
      {actions.map(({ label, run }) => (
        <Button key={label} primary icon="play" onClick={run}>
          {label}
        </Button>
      ))}
    </>
  );
}

/** The first two steps of a journey's hint: its nudge, then the room that matters. That room's own hints go on from there. */
export function TreasureHint(props: Props) {
  const { treasure, onClose } = props;
  const { solver } = useStore();
  const [wantsRoom, setWantsRoom] = useState(!treasure.nudge);
  useEffect(solver.wake, [solver]);
  return (
    <Dialog title={treasureTitle(treasure)} onClose={onClose}>
      <div class="stack treasure-hint">
        <TreasurePicture id={treasure.id} />
        <p>{treasure.nudge}</p>
        <div class="stack" role="status">
          {wantsRoom && <NextRoom {...props} />}
        </div>
        {!wantsRoom && (
          <Button autofocus icon="hint" onClick={() => setWantsRoom(true)}>
            Which room matters?
          </Button>
        )}
      </div>
    </Dialog>
  );
}
