import { isClassic, type Level } from '../formats/game';
import { InputError, within } from '../formats/input-error';
import { openDrawing } from '../formats/level';
import { listDrafts, newDraftId } from '../store/drafts';
import { read } from '../store/save';
import { Awaiting } from '../ui/kit/awaiting';
import { faceFor } from '../ui/play/face';
import { benchFor } from './benches';
import { castlePalette, classicPalette } from './castle-palette';
import { MyLevels } from './my-levels';
import type { Palette } from './palette';
import { STARTERS } from './starters';
import { Workshop } from './workshop';
import './editor.css';

async function paletteFor(level: Level): Promise<Palette> {
  if (level.game.name === 'reactor') return (await import('./reactor-palette')).reactorPalette;
  return isClassic(level) ? classicPalette : castlePalette;
}

/** Opens the draft named, else the latest, else an empty room that is stored at its first edit. */
async function open(named: string | undefined) {
  const id = named ?? listDrafts()[0]?.[0] ?? newDraftId();
  const stored = read('draft', id);
  if (named && (!stored || stored.deleted)) throw new InputError('this draft is not on this device');
  const level = await within('this draft', () => openDrawing(stored?.level ?? STARTERS.castle));
  const [palette, face] = await Promise.all([paletteFor(level), faceFor(level.game.name)]);
  return { id, bench: benchFor(id, level, palette), palette, face };
}

export default function Editor({ path: [named] }: { path: string[] }) {
  if (named === 'levels') return <MyLevels />;
  return (
    <Awaiting load={() => open(named)} back="editor/levels">
      {(opened) => <Workshop {...opened} />}
    </Awaiting>
  );
}
