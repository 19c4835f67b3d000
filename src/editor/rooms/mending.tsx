import { useState } from 'preact/hooks';
import { InputError } from '../../formats/input-error';
import { parseJson } from '../../formats/json';
import { refuseLargeFile } from '../../formats/limits';
import { writeRoomData } from '../../games/pack';
import { Button } from '../../ui/kit/button';
import { useStore } from '../../ui/kit/hooks';
import { capital } from '../../ui/kit/words';
import { withUnread } from '../arranging';
import { nameOfRoom } from '../draft-room';
import { checkPlayable } from '../exporting';
import { Frame, type ScreenProps } from '../frame';
import { inspect } from '../inspection';
import { useProofs } from '../proofs';
import { openWork, workData } from '../work';
import { RoomBar } from './bar';

/** A room that cannot be read, as the text that it came as. */
export function Mending({ opened, ui }: ScreenProps) {
  const { draft, view } = opened;
  const { work, index, room } = draft;
  const store = useStore();
  const whole = inspect(work);
  const proofs = useProofs(whole);
  const [typing, setTyping] = useState<{ over: unknown; text: string; refusal?: string }>();
  const { text = writeRoomData(room.data), refusal = room.cause ?? '' } = (typing?.over === room && typing) || {};
  async function read() {
    try {
      refuseLargeFile(text.length);
      const mended = await openWork(workData(withUnread(work, index, parseJson(text))));
      if (mended.game !== work.game) throw new InputError(`this is not a ${work.game.name} level`);
      draft.change(mended);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setTyping({ over: room, text, refusal: error.message });
    }
  }
  return (
    <Frame
      {...{ opened, ui }}
      onPlaytest={() => checkPlayable(store, opened)}
      onEscape={() => view.setState({ isOverview: true })}
    >
      <div class="mending">
        <RoomBar {...{ opened, whole, proofs }} />
        <section class="card">
          <h2>{nameOfRoom(work, index)} cannot be read</h2>
          <p class="fault" role="alert">
            {capital(refusal)}.
          </p>
          <textarea
            aria-label="The room as its file has it"
            spellcheck={false}
            autocapitalize="off"
            value={text}
            onInput={({ currentTarget }) => setTyping({ over: room, text: currentTarget.value, refusal })}
          />
          <div class="row">
            <Button once primary icon="tick" onClick={read}>
              Read it again
            </Button>
            <small>Until it is mended, it is kept and saved just as it came.</small>
          </div>
        </section>
      </div>
    </Frame>
  );
}
