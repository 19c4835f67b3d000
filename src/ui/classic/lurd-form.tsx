import { useEffect, useState } from 'preact/hooks';
import { orInputError } from '../../formats/input-error';
import { lurdOf } from '../../games/classic/lurd';
import { isToBeOpened, pastedLists } from '../../games/classic/pasted-moves';
import { levelAt } from '../../games/classic/position';
import { makeXsb } from '../../games/classic/write';
import { playLists } from '../../store/classic/playing-in';
import { notify } from '../../store/notices';
import type { Session } from '../../store/session';
import type { MenuProps } from '../game-ui';
import { Button } from '../kit/button';
import { copy } from '../kit/clipboard';

/** Moves pasted on the board are played. A level or a link goes on to the window, which opens it. */
export function usePastedMoves(session: Session) {
  useEffect(() => {
    function receive(event: ClipboardEvent) {
      if (event.target instanceof Element && event.target.matches('input, textarea')) return;
      const text = event.clipboardData?.getData('text/plain') ?? '';
      if (event.clipboardData?.files.length || !text.trim() || orInputError(() => isToBeOpened(text))) return;
      event.stopPropagation();
      const fault = orInputError(() => playLists(session, pastedLists(text)));
      if (fault) notify(session.store, `Nothing was played: ${fault.message}.`, { isLocal: true });
    }
    document.addEventListener('paste', receive);
    return () => document.removeEventListener('paste', receive);
  }, [session]);
}

/** Takes a classic room's moves in and out as LURD, and its position out as text. */
export function LurdForm({ session, onDone }: MenuProps) {
  const { puzzle, attempt } = session;
  const [text, setText] = useState('');
  const [fault, setFault] = useState('');
  function playIn() {
    const error = orInputError(() => playLists(session, pastedLists(text)));
    if (error) setFault(`Nothing was played: ${error.message}.`);
    else onDone();
  }
  function copyBoard() {
    const { level } = session.context;
    const details = { ...level.details, solution: undefined };
    copy(session.store, makeXsb({ ...levelAt(level, puzzle, attempt.state), details }), 'The board');
  }
  return (
    <details class="lurd">
      <summary>Moves as LURD</summary>
      <label class="field">
        Paste a solution here, or on the board
        <textarea
          rows={2}
          spellcheck={false}
          autocapitalize="off"
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <p class="fault" role="alert">
        {fault}
      </p>
      <div class="row">
        <Button disabled={text.trim() === ''} onClick={playIn}>
          Play these
        </Button>
        <Button
          once
          icon="copy"
          disabled={attempt.history.moves === 0}
          onClick={() => copy(session.store, lurdOf(puzzle, attempt.turns.join('')), 'LURD')}
        >
          Copy mine
        </Button>
        <Button once icon="copy" onClick={copyBoard}>
          Copy the board
        </Button>
      </div>
    </details>
  );
}
