import { useMemo } from 'preact/hooks';
import { pickMoves } from '../../formats/moves';
import { levelAt } from '../../games/classic/position';
import { Attempt } from '../../store/attempt';
import { bookmarksOf, setBookmark } from '../../store/classic/bookmarks';
import { playAtOnce } from '../../store/classic/playing-in';
import { notify } from '../../store/notices';
import { scoreOf } from '../../store/results';
import { ROOM_UI } from '../castle/room-ui';
import type { GameUiProps, MenuProps } from '../game-ui';
import { Button } from '../kit/button';
import { useCommands, useSelector, useWatched } from '../kit/hooks';
import { scoreWords } from '../play/results';
import { Thumbnail } from '../thumbnail';

/** Marks the position on the board, or takes its mark away. */
export function BookmarkButton({ session, say }: GameUiProps) {
  const { store, context, attempt, feed } = session;
  const { key } = context;
  useWatched(feed);
  const letters = attempt.turns.join('');
  const isMarked = useSelector((state) => key !== undefined && bookmarksOf(state, key).includes(letters));
  function toggle() {
    // A key may come before the last move has been drawn.
    const now = attempt.turns.join('');
    if (key === undefined || !now) return;
    const marks = !bookmarksOf(store.getState(), key).includes(now);
    setBookmark(store, key, now, marks);
    say(marks ? 'Bookmarked. The menu leads back here.' : 'Bookmark removed.');
  }
  useCommands(({ command }) => {
    if (command === 'switch') toggle();
    return command === 'switch';
  });
  return (
    key !== undefined && (
      <Button
        once
        icon="bookmark"
        label="Bookmark this position"
        pressed={isMarked}
        disabled={!letters}
        onClick={toggle}
      />
    )
  );
}

function Bookmark({ session, onDone, letters }: MenuProps & { letters: string }) {
  const { store, puzzle, context } = session;
  const { key = '', level } = context;
  const { score, position } = useMemo(() => {
    const attempt = Attempt.after(puzzle, letters);
    return { score: scoreWords(level.game, scoreOf(level, attempt)), position: levelAt(level, puzzle, attempt.state) };
  }, [session, letters]);
  function goTo() {
    if (letters !== session.attempt.turns.join(''))
      playAtOnce(session, pickMoves(puzzle, letters), false, 'Back at the bookmark.');
    onDone();
  }
  function remove() {
    setBookmark(store, key, letters, false);
    const actions = [{ label: 'Undo', run: () => setBookmark(store, key, letters, true) }];
    notify(store, 'Bookmark removed.', { actions });
  }
  return (
    <div class="row">
      <Button onClick={goTo}>
        <Thumbnail level={position} ui={ROOM_UI} />
        {score}
      </Button>
      <Button once icon="trash" label={`Remove the bookmark at ${score}`} onClick={remove} />
    </div>
  );
}

export function Bookmarks(props: MenuProps) {
  const marks = useSelector((state) => bookmarksOf(state, props.session.context.key ?? ''));
  return (
    marks.length > 0 && (
      <section class="stack bookmarks">
        <h3>Bookmarks</h3>
        {marks.map((letters) => (
          <Bookmark key={letters} {...props} letters={letters} />
        ))}
      </section>
    )
  );
}
