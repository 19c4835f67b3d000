import { chatWarning, linkWithinLimits } from '../../formats/link';
import { type DrawnPack, packData, writePack } from '../../games/pack';
import { notify } from '../../store/notices';
import type { Store } from '../../store/store';
import { urlOf } from '../kit/address';
import { copy } from '../kit/clipboard';
import { download, fileNameOf } from '../kit/files';

export const downloadPack = (pack: DrawnPack) =>
  download(`${fileNameOf(pack.details.title || 'rooms')}.json`, writePack(pack));

/** Copies a pack's link, and offers its file if that is too long for chat or past the limit. Call it within the click. */
export async function sharePack(store: Store, pack: DrawnPack) {
  const offerFile = (why: string) =>
    notify(store, why, { isLocal: true, actions: [{ label: 'Save the file', run: () => downloadPack(pack) }] });
  const link = linkWithinLimits({ level: packData(pack) });
  if (link === undefined) return offerFile('This is too large for a link, but travels as a file.');
  const url = urlOf(`link/${link}`);
  await copy(store, url, 'Link');
  const warning = chatWarning(url);
  if (warning) offerFile(warning);
}
