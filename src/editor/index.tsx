import { isClassic, type Level } from '../formats/game';
import { InputError, within } from '../formats/input-error';
import { openDrawing } from '../formats/level';
import { draftData, listDrafts, loadDraft, loadDrafts } from '../store/drafts';
import { newId } from '../store/ids';
import type { Store } from '../store/store';
import { Awaiting } from '../ui/kit/awaiting';
import { useStore } from '../ui/kit/hooks';
import { loadGameUi } from '../ui/play/game-ui';
import { castlePalette, classicPalette } from './castle-palette';
import { DraftEditor } from './draft-editor';
import { MyLevels } from './my-levels';
import { openDraft } from './open-drafts';
import type { Palette } from './palette';
import { STARTERS } from './starters';
import './editor.css';

async function paletteFor(level: Level): Promise<Palette> {
  if (level.game.name === 'reactor') return (await import('./reactor-palette')).reactorPalette;
  return isClassic(level) ? classicPalette : castlePalette;
}

/** Opens the draft named, else the latest, else an empty room that is stored at its first edit. */
async function open(store: Store, named: string | undefined) {
  await (named ? loadDraft(store, named) : loadDrafts(store));
  const id = named ?? listDrafts(store.getState())[0]?.id ?? newId();
  const stored = draftData(store.getState(), id);
  if (named && !stored) throw new InputError('this draft is in the bin, or is not on this device');
  const level = await within('this draft', () => openDrawing(stored ?? STARTERS.castle));
  const [palette, ui] = await Promise.all([paletteFor(level), loadGameUi(level.game.name)]);
  return { id, opened: openDraft(id, level, palette), palette, ui };
}

export default function Editor({ path: [named] }: { path: string[] }) {
  const store = useStore();
  if (named === 'levels') return <Awaiting load={() => loadDrafts(store)}>{() => <MyLevels />}</Awaiting>;
  return (
    <Awaiting load={() => open(store, named)} back="editor/levels">
      {(opened) => <DraftEditor {...opened} />}
    </Awaiting>
  );
}
