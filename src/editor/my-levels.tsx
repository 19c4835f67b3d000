import { useState } from 'preact/hooks';
import { openDrawing } from '../formats/level';
import { LONGEST_TITLE } from '../formats/limits';
import { moveToBin } from '../store/bin';
import { addDraft, editDraft, listDrafts, type SavedDraft } from '../store/drafts';
import { go } from '../store/route';
import { Bin } from '../ui/bin';
import { Button } from '../ui/kit/button';
import { useLoaded, useSelector, useStore } from '../ui/kit/hooks';
import { Page } from '../ui/kit/page';
import { Paged } from '../ui/kit/paged';
import { capital, dayAndTime } from '../ui/kit/words';
import { chooseFile } from '../ui/opening';
import { Thumbnail } from '../ui/thumbnail';
import { STARTERS } from './starters';

const ICONS: Record<string, string> = { castle: 'map' };

const selectAll = (input: HTMLInputElement | null) => input?.select();

function DraftPicture({ data }: { data: unknown }) {
  const { value: level } = useLoaded(data, () => openDrawing(data));
  return level && <Thumbnail level={level} />;
}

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

function Listing({ id, data, title, savedAt, isOtherVersion }: SavedDraft) {
  const store = useStore();
  const [isRenaming, setRenaming] = useState(false);
  function rename(typed: string) {
    if (typed && typed !== title) editDraft(store, id)({ ...data, title: typed });
    setRenaming(false);
  }
  const game = capital(String(data.rules === 'classic' ? data.rules : data.game));
  return (
    <section class="card item">
      <DraftPicture data={data} />
      <div>
        {isRenaming ? <TitleField title={title} onDone={rename} /> : <h2>{title}</h2>}
        <small>{[game, dayAndTime(savedAt), isOtherVersion && 'another version'].filter(Boolean).join(' · ')}</small>
      </div>
      <Button icon="editor" to={`editor/${id}`}>
        Edit
      </Button>
      <Button label={`Rename ${title}`} onClick={() => setRenaming(true)}>
        Rename
      </Button>
      <Button
        icon="copy"
        label={`Copy ${title}`}
        onClick={() => addDraft(store, { ...data, title: `${title.slice(0, LONGEST_TITLE - 10)} (copy)` })}
      />
      <Button icon="trash" label={`Delete ${title}`} onClick={() => moveToBin(store, 'draft', id)} />
    </section>
  );
}

export function MyLevels() {
  const store = useStore();
  const drafts = useSelector(listDrafts);
  return (
    <Page title="My levels" class="drafts">
      <div class="starters">
        {Object.entries(STARTERS).map(([game, data]) => (
          <Button key={game} icon={ICONS[game] ?? game} onClick={() => go(store, `editor/${addDraft(store, data).id}`)}>
            New {game} level
          </Button>
        ))}
        <Button icon="open" onClick={() => chooseFile(store)}>
          Open a file
        </Button>
      </div>
      <Paged items={drafts}>{(shown) => shown.map((draft) => <Listing key={draft.id} {...draft} />)}</Paged>
      <Bin kind="draft" picture={({ data }) => <DraftPicture data={data} />} />
    </Page>
  );
}
