import { isClassic, type Level } from '../formats/game';
import { faultsOf } from '../formats/level';
import { writeLevel } from '../formats/write-level';
import { notify } from '../store/notices';
import type { Store } from '../store/store';
import { download } from '../ui/kit/files';
import { asXsb } from './xsb';

export function saveFile(store: Store, level: Level) {
  const { id, title = '' } = level.details;
  const name =
    (id ?? title)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'level';
  const xsb = isClassic(level) ? asXsb(level) : undefined;
  if (xsb && 'text' in xsb) return download(`${name}.xsb`, xsb.text);
  download(`${name}.json`, writeLevel(level));
  if (xsb) notify(store, `Saved as .json, because an .xsb ${xsb.because}.`);
  else if (faultsOf(level).length > 0)
    notify(store, 'Saved, with errors: it will open in the editor, but cannot be played yet.');
}
