import { writeLevel } from '../formats/write-level';
import { notify } from '../store/notices';
import type { Store } from '../store/store';
import { download, fileNameOf } from '../ui/kit/files';
import { downloadPack, sharePack } from '../ui/packs/sharing';
import { shareLevel } from '../ui/play/sharing';
import { nameOfRoom } from './draft-room';
import { inspect } from './inspection';
import { type OpenDraft, visit } from './open-drafts';
import { faultWords } from './verdict';
import { asPack, type Work } from './work';

/** Whether the whole of a draft can be played. If not, it says why. */
export function checkPlayable(store: Store, opened: OpenDraft): boolean {
  const { work } = opened.draft;
  const { obstacle } = inspect(work);
  if (!obstacle) return true;
  const { room, fault } = obstacle;
  const place = work.details ? `${nameOfRoom(work, room)}: ` : '';
  const actions = work.details && [{ label: 'Show', run: () => visit(opened, room, fault.at) }];
  notify(store, `Not playable yet. ${place}${faultWords(fault)}.`, { isLocal: true, actions });
  return false;
}

export function saveFile(store: Store, work: Work) {
  const { level } = work.rooms[0];
  if (work.details || !level) downloadPack(asPack(work));
  else {
    const { ownFile } = work.gameEditor;
    const name = fileNameOf(level.details.id ?? level.details.title);
    const own = ownFile?.write(level);
    if (own && 'text' in own) return download(`${name}.${ownFile?.extension}`, own.text);
    download(`${name}.json`, writeLevel(level));
    if (own) return void notify(store, `Saved as .json, because an .${ownFile?.extension} ${own.because}.`);
  }
  if (inspect(work).obstacle)
    notify(store, 'Saved, with errors: it will open in the editor, but cannot be played yet.', { isLocal: true });
}

/** Copies the link of a draft that can be played, and returns whether it can. */
export function share(store: Store, opened: OpenDraft): boolean {
  const { work, level } = opened.draft;
  if (!checkPlayable(store, opened)) return false;
  if (work.details) sharePack(store, asPack(work));
  else shareLevel(store, level);
  return true;
}
