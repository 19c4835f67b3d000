import { writeLevel } from '../formats/write-level';
import type { Level } from '../games/game';
import { faultsOf } from '../games/level';
import { notify } from '../store/notices';
import type { Store } from '../store/store';
import { download, fileNameOf } from '../ui/kit/files';
import type { GameEditor } from './game-editor';

export function saveFile(store: Store, level: Level, { ownFile }: GameEditor) {
  const name = fileNameOf(level.details.id ?? level.details.title);
  const own = ownFile?.write(level);
  if (own && 'text' in own) return download(`${name}.${ownFile?.extension}`, own.text);
  download(`${name}.json`, writeLevel(level));
  if (own) notify(store, `Saved as .json, because an .${ownFile?.extension} ${own.because}.`);
  else if (faultsOf(level).length > 0)
    notify(store, 'Saved, with errors: it will open in the editor, but cannot be played yet.');
}
