import { useState } from 'preact/hooks';
import { LONGEST_TITLE } from '../formats/limits';
import { isPackData } from '../games/pack';
import { gameNameOf } from '../games/registry';
import { GAME_NAMES, type GameName } from '../sim/game-names';
import { moveToBin } from '../store/bin';
import { addDraft, editDraft, listDrafts, type SavedDraft } from '../store/drafts';
import { go } from '../store/route';
import type { Store } from '../store/store';
import { Bin } from '../ui/bin';
import { Button } from '../ui/kit/button';
import { useSelector, useStore } from '../ui/kit/hooks';
import { Page } from '../ui/kit/page';
import { Paged } from '../ui/kit/paged';
import { capital, dayAndTime, plural } from '../ui/kit/words';
import { chooseFile } from '../ui/opening';
import { titleOfCopy } from './arranging';
import { DraftPicture } from './draft-picture';
import { GAME_EDITORS } from './games';
import { useSteadyOrder } from './steady-order';

const selectAll = (input: HTMLInputElement | null) => input?.select();

/** Enter or leaving the field keeps what was typed, and Esc keeps the old title. */
function TitleField({ title, onDone }: { title: string; onDone(typed: string): void }) {
  function finishOn(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Escape') event.currentTarget.value = title;
    event.currentTarget.blur();
  }
  return (
    <input
      type="text"
      aria-label="New title"
      maxLength={LONGEST_TITLE}
      defaultValue={title}
      ref={selectAll}
      onBlur={({ currentTarget }) => onDone(currentTarget.value.trim())}
      onKeyDown={finishOn}
    />
  );
}

function Listing({ id, data, title, savedAt, isOtherVersion, onCopy }: SavedDraft & { onCopy(id: string): void }) {
  const store = useStore();
  const [isRenaming, setRenaming] = useState(false);
  function rename(typed: string) {
    if (typed && typed !== title) editDraft(store, id)({ ...data, title: typed });
    setRenaming(false);
  }
  const game = capital(gameNameOf(data) ?? '');
  const rooms = isPackData(data) && plural((data.rooms as unknown[]).length, 'room');
  return (
    <section class="card item">
      <DraftPicture data={data} />
      <div>
        {isRenaming ? <TitleField title={title} onDone={rename} /> : <h2 title={title}>{title}</h2>}
        <small>
          {[game, rooms, dayAndTime(savedAt), isOtherVersion && 'another version'].filter(Boolean).join(' · ')}
        </small>
      </div>
      <Button icon="editor" to={`editor/${id}`}>
        Edit
      </Button>
      <Button once label={`Rename ${title}`} onClick={() => setRenaming(true)}>
        Rename
      </Button>
      <Button
        icon="copy"
        label={`Copy ${title}`}
        once
        onClick={() => onCopy(addDraft(store, { ...data, title: titleOfCopy(title) }).id)}
      />
      <Button once icon="trash" label={`Delete ${title}`} onClick={() => moveToBin(store, 'draft', id)} />
    </section>
  );
}

function begin(store: Store, game: GameName) {
  GAME_EDITORS[game].load().then(
    ({ starter }) => go(store, `editor/${addDraft(store, starter).id}`),
    (error) => go(store, 'refused', { refusal: { error, back: 'editor/levels' } }),
  );
}

export function MyLevels() {
  const store = useStore();
  const { items: drafts, follow } = useSteadyOrder(useSelector(listDrafts));
  return (
    <Page title="My levels" class="drafts">
      <div class="starters">
        {GAME_NAMES.map((game) => (
          <Button once key={game} icon={GAME_EDITORS[game].icon} onClick={() => begin(store, game)}>
            New {game} level
          </Button>
        ))}
        <Button once icon="open" onClick={() => chooseFile(store)}>
          Open a file
        </Button>
      </div>
      <Paged items={drafts}>
        {(shown) => shown.map((draft) => <Listing key={draft.id} {...draft} onCopy={(id) => follow(draft.id, id)} />)}
      </Paged>
      <Bin kind="draft" picture={({ data }) => data && <DraftPicture data={data} />} />
    </Page>
  );
}
