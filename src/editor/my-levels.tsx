import { useState } from 'preact/hooks';
import { openDrawing } from '../formats/level';
import { LONGEST_TITLE } from '../formats/limits';
import { addDraft, changeDraft, listDrafts } from '../store/drafts';
import { notify } from '../store/notices';
import { go } from '../store/route';
import { Button } from '../ui/kit/button';
import { useLoaded, useSave } from '../ui/kit/hooks';
import { Page } from '../ui/kit/page';
import { capital } from '../ui/kit/words';
import { chooseFile } from '../ui/opening';
import { Thumbnail } from '../ui/thumbnail';
import { STARTERS } from './starters';

const ICONS: Record<string, string> = { castle: 'map' };

const selectAll = (input: HTMLInputElement | null) => input?.select();

function Entry({ id, data, at }: { id: string; data: Record<string, unknown>; at: number }) {
  const [isRenaming, setRenaming] = useState(false);
  const { value: level } = useLoaded(at, () => openDrawing(data));
  const title = typeof data.title === 'string' ? data.title : 'Untitled';
  function rename(typed: string) {
    if (typed.trim() && typed !== title) changeDraft(id, { level: { ...data, title: typed.trim() } });
    setRenaming(false);
  }
  function remove() {
    changeDraft(id, { deleted: true });
    notify(`Deleted ${title}.`, { label: 'Undo', run: () => changeDraft(id, { deleted: false }) });
  }
  return (
    <section class="card item">
      {level && <Thumbnail level={level} />}
      <div>
        {isRenaming ? (
          <input
            type="text"
            aria-label="New title"
            maxLength={LONGEST_TITLE}
            defaultValue={title}
            ref={selectAll}
            onBlur={({ currentTarget }) => rename(currentTarget.value)}
            onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
          />
        ) : (
          <h2>{title}</h2>
        )}
        <small>
          {capital(String(data.rules === 'classic' ? data.rules : data.game))} ·{' '}
          {new Date(at).toLocaleDateString(undefined, { dateStyle: 'medium' })}
        </small>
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
        onClick={() => addDraft({ ...data, title: `${title.slice(0, LONGEST_TITLE - 10)} (copy)` })}
      />
      <Button icon="trash" label={`Delete ${title}`} onClick={remove} />
    </section>
  );
}

export function MyLevels() {
  useSave();
  return (
    <Page title="My levels" class="drafts">
      <div class="starters">
        {Object.entries(STARTERS).map(([sort, data]) => (
          <Button key={sort} icon={ICONS[sort] ?? sort} onClick={() => go(`editor/${addDraft(data)}`)}>
            New {sort} level
          </Button>
        ))}
        <Button icon="open" onClick={chooseFile}>
          Open a file
        </Button>
      </div>
      {listDrafts().map(([id, { level, at }]) => (
        <Entry key={id} id={id} data={level} at={at} />
      ))}
    </Page>
  );
}
