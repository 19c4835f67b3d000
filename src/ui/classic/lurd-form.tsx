import { useState } from 'preact/hooks';
import { InputError } from '../../formats/input-error';
import { parseMoves } from '../../formats/moves';
import { makeLurd, parseLurd } from '../../games/classic/lurd';
import type { Puzzle } from '../../sim/puzzle';
import type { Session } from '../../store/session';
import { Button } from '../kit/button';
import { copy } from '../kit/clipboard';

export const lurdOf = (puzzle: Puzzle, letters: string) => makeLurd(puzzle, parseMoves(puzzle, letters));

/** Takes a classic room's moves in and out as LURD. */
export function LurdForm({ session, onDone }: { session: Session; onDone(): void }) {
  const { puzzle, attempt, context } = session;
  const [text, setText] = useState('');
  const [fault, setFault] = useState('');
  function playIn(lurd: string) {
    try {
      const moves = parseLurd(puzzle, lurd);
      const trial = puzzle.start.slice();
      const blocked = moves.findIndex((move) => !puzzle.step(trial, move) && puzzle.status(trial) === 'playing');
      if (blocked >= 0) throw new InputError(`move ${blocked + 1} is blocked, so these moves are not for this level`);
      session.playFromStart(moves);
      onDone();
    } catch (error) {
      setFault((error as Error).message);
    }
  }
  return (
    <details>
      <summary>Moves as LURD</summary>
      <label class="field">
        Paste a solution
        <textarea rows={2} value={text} onInput={({ currentTarget }) => setText(currentTarget.value)} />
      </label>
      <p role="alert">{fault}</p>
      <div class="row">
        <Button disabled={text.trim() === ''} onClick={() => playIn(text)}>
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
        {context.level.details.solution && (
          <Button onClick={() => playIn(context.level.details.solution ?? '')}>Play the file’s</Button>
        )}
      </div>
    </details>
  );
}
