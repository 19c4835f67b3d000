import { useId } from 'preact/hooks';
import { takeExit } from '../../../store/castle/exits';
import { meansBack } from '../../../store/input/input';
import { Button } from '../../kit/button';
import { steerMenus } from '../../kit/focus';
import { useCommands, useStore } from '../../kit/hooks';
import { useArrival } from '../../kit/page';
import { describeExit } from '../exit-words';
import type { MapRoom, Survey } from './survey';
import { describeCrossings, numberOf, titleOf } from './words';

/** The choice between entering a room and leaving it as he once did. The map stays in reach behind it. */
export function RoomPanel({ room, survey, onClose }: { room: MapRoom; survey: Survey; onClose(): void }) {
  const store = useStore();
  const heading = useId();
  useCommands((press) => {
    if (!meansBack(press)) return steerMenus(press);
    onClose();
    return true;
  });
  return (
    <section class="card room-panel" role="dialog" aria-labelledby={heading} ref={useArrival()} data-menu>
      <h2 id={heading}>{[numberOf(room), titleOf(room)].filter(Boolean).join(' · ')}</h2>
      <p>{describeCrossings(room, survey)}</p>
      <div class="stack">
        <Button primary autofocus icon="play" to={room.address}>
          Enter
        </Button>
        {room.exits.map((exit) => (
          <Button key={exit.moves} icon="redo" onClick={() => takeExit(store, survey.castle, room.id, exit)}>
            {describeExit(survey.castle, exit.departure)}
          </Button>
        ))}
      </div>
      <Button icon="close" label="Close" class="close" onClick={onClose} />
    </section>
  );
}
