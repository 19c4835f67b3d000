import { pickMoves } from '../../formats/moves';
import { Attempt } from '../../store/attempt';
import { bookmarksOf, setBookmark } from '../../store/classic/bookmarks';
import { playAtOnce } from '../../store/classic/playing-in';
import { notify } from '../../store/notices';
import { scoreOf } from '../../store/results';
import type { Session } from '../../store/session';
import { changeSettings, settingsOf } from '../../store/settings';
import type { MenuProps } from '../game-ui';
import { Button } from '../kit/button';
import { useSelector, useWatched } from '../kit/hooks';
import { scoreWords } from '../play/results';
import { LurdForm } from './lurd-form';

/** Marks the position on the board, or takes its mark away. */
export function BookmarkButton({ session }: { session: Session }) {
  const { store, context, attempt, feed } = session;
  const { key } = context;
  useWatched(feed);
  const letters = attempt.turns.join('');
  const isMarked = useSelector((state) => key !== undefined && bookmarksOf(state, key).includes(letters));
  if (key === undefined) return null;
  const toggle = () => {
    setBookmark(store, key, letters, !isMarked);
    if (!isMarked) notify(store, 'Bookmarked. The menu leads back here.', { isLocal: true });
  };
  return (
    <Button
      once
      icon="bookmark"
      label="Bookmark this position"
      pressed={isMarked}
      disabled={!letters}
      onClick={toggle}
    />
  );
}

function Bookmarks({ session, onDone }: MenuProps) {
  const { store, puzzle, context } = session;
  const { key = '', level } = context;
  const marks = useSelector((state) => bookmarksOf(state, key));
  function goTo(letters: string) {
    if (letters !== session.attempt.turns.join(''))
      playAtOnce(session, pickMoves(puzzle, letters), false, 'Back at the bookmark.');
    onDone();
  }
  function remove(letters: string) {
    setBookmark(store, key, letters, false);
    const actions = [{ label: 'Undo', run: () => setBookmark(store, key, letters, true) }];
    notify(store, 'Bookmark removed.', { actions });
  }
  return (
    marks.length > 0 && (
      <section class="stack bookmarks">
        <h3>Bookmarks</h3>
        {marks.map((letters) => {
          const score = scoreWords(level.game, scoreOf(level, Attempt.after(puzzle, letters)));
          return (
            <div class="row" key={letters}>
              <Button icon="bookmark" onClick={() => goTo(letters)}>
                {score}
              </Button>
              <Button once icon="trash" label={`Remove the bookmark at ${score}`} onClick={() => remove(letters)} />
            </div>
          );
        })}
      </section>
    )
  );
}

export function Menu(props: MenuProps) {
  const { showDeadCells } = useSelector(settingsOf);
  return (
    <>
      <Bookmarks {...props} />
      <label class="setting">
        <span>
          Show dead cells <small>A box on one can never reach a goal.</small>
        </span>
        <input
          type="checkbox"
          checked={showDeadCells}
          onChange={({ currentTarget }) =>
            changeSettings(props.session.store, { showDeadCells: currentTarget.checked })
          }
        />
      </label>
      <LurdForm {...props} />
    </>
  );
}
