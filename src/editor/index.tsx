import { InputError, within } from '../formats/input-error';
import { GAME_NAMES } from '../sim/game-names';
import { draftData, listDrafts, loadDraft, loadDrafts } from '../store/drafts';
import { newId } from '../store/ids';
import type { Store } from '../store/store';
import { loadGameUi } from '../ui/games';
import { Awaiting } from '../ui/kit/awaiting';
import { useStore } from '../ui/kit/hooks';
import { DraftEditor } from './draft-editor';
import { GAME_EDITORS } from './games';
import { MyLevels } from './my-levels';
import { openDraft } from './open-drafts';
import './editor.css';
import './workbench.css';
import './rooms/rooms.css';

/** Opens the draft named, else the latest, else an empty room that is stored at its first edit. */
async function open(store: Store, named: string | undefined) {
  await (named ? loadDraft(store, named) : loadDrafts(store));
  const id = named ?? listDrafts(store.getState())[0]?.id ?? newId();
  const stored = draftData(store.getState(), id);
  if (named && !stored) throw new InputError('this draft is in the bin, or is not on this device');
  const data = stored ?? (await GAME_EDITORS[GAME_NAMES[0]].load()).starter;
  const opened = await within('this draft', () => openDraft(id, data));
  return { id, opened, ui: await loadGameUi(opened.draft.work.game.name) };
}

export function Editor({ path: [named] }: { path: string[] }) {
  const store = useStore();
  if (named === 'levels') return <Awaiting load={() => loadDrafts(store)}>{() => <MyLevels />}</Awaiting>;
  return (
    <Awaiting load={() => open(store, named)} back="editor/levels">
      {(opened) => <DraftEditor {...opened} />}
    </Awaiting>
  );
}
