import { levelData } from '../../formats/write-level';
import type { Level } from '../../games/game';
import { editAsDraft } from '../../store/drafts';
import { notify } from '../../store/notices';
import type { Store } from '../../store/store';
import { urlOf } from '../kit/address';
import { copy } from '../kit/clipboard';

export async function shareLevel(store: Store, level: Level, replay?: string) {
  const links = import('../../formats/link');
  const url = links.then(({ makeLink }) => urlOf(`link/${makeLink({ level: levelData(level), replay })}`));
  try {
    await copy(store, url, replay ? 'Replay link' : 'Link');
    const warning = (await links).chatWarning(await url);
    if (warning) notify(store, warning);
  } catch {
    notify(store, 'The link could not be made. Check your connection, reload, and try again.');
  }
}

export const editCopy = (store: Store, level: Level) => editAsDraft(store, levelData(level));
