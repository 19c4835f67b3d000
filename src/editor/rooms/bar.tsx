import { Button } from '../../ui/kit/button';
import { focusBoard } from '../../ui/kit/focus';
import { titleOfRoom } from '../draft-room';
import type { Inspection } from '../inspection';
import type { OpenDraft } from '../open-drafts';
import type { Proofs } from '../proofs';
import { VERDICT_ICONS } from '../verdict';
import { addNewRoom } from './adding';
import { wholeStatus } from './status';

/** Over one room: the way to the others, and to a new one. */
export function RoomBar({ opened, whole, proofs }: { opened: OpenDraft; whole: Inspection; proofs: Proofs }) {
  const { draft, view } = opened;
  const { work, index } = draft;
  async function add() {
    view.setState({ isOverview: false });
    await addNewRoom(draft);
    focusBoard();
  }
  const status = work.details && wholeStatus(whole, proofs);
  const place = [`${index + 1} of ${work.rooms.length}`, titleOfRoom(draft.room)].filter(Boolean).join(' · ');
  return (
    <nav class="room-bar" aria-label="Rooms">
      {status && (
        <>
          <Button icon="back" label="Previous room" disabled={index === 0} onClick={() => draft.turnTo(index - 1)} />
          <Button
            class="all-rooms"
            icon={VERDICT_ICONS[status.verdict]}
            label={`All rooms: ${status.words}. This is room ${place}`}
            onClick={() => view.setState({ isOverview: true })}
          >
            <b>All rooms</b> {place}
          </Button>
          <Button
            icon="back"
            class="onward"
            label="Next room"
            disabled={index === work.rooms.length - 1}
            onClick={() => draft.turnTo(index + 1)}
          />
        </>
      )}
      <Button once class="add-room" icon="plus" label="Add a room" onClick={add}>
        Add a room
      </Button>
    </nav>
  );
}
