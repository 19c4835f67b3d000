import { fitMoves } from '../../games/classic/pasted-moves';
import type { Move } from '../../sim/puzzle';
import { dismiss, notify } from '../notices';
import type { Session } from '../session';

/** Plays many moves at once. Undo steps back through them one by one, so the notice offers to take back them all. */
export function playAtOnce(session: Session, moves: readonly Move[], goesOn: boolean, words: string) {
  const { store, attempt, feed } = session;
  const before = attempt.history.done;
  if (goesOn) session.playOn(moves);
  else session.playFromStart(moves);
  const undo = () => session.isOvertaken || session.undo(attempt.history.done - before);
  const notice = notify(store, words, { isLocal: true, actions: [{ label: 'Undo', run: undo }] });
  const stop = feed.subscribe(() => {
    stop();
    dismiss(store, notice);
  });
}

/** Throws if none of the lists fits the level. */
export function playLists(session: Session, lists: readonly string[]) {
  const { puzzle, attempt } = session;
  const { moves, goesOn } = fitMoves(puzzle, attempt.state, lists);
  const from = goesOn && attempt.history.moves > 0 ? 'where you stood' : 'the start';
  playAtOnce(session, moves, goesOn, `Played from ${from}.`);
}
