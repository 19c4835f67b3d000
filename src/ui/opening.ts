import { within } from '../formats/input-error';
import { refuseLargeFile } from '../formats/limits';
import { go } from '../store/route';
import type { Store } from '../store/store';
import { pickFile } from './kit/files';

async function open(store: Store, name: string, source: Blob) {
  const { address, refusal } = store.getState().route;
  try {
    await within(name, async () => {
      refuseLargeFile(source.size);
      const [{ openFile }, bytes] = await Promise.all([import('../store/open-file'), source.arrayBuffer()]);
      go(store, await openFile(store, name, new Uint8Array(bytes), address.startsWith('editor')));
    });
  } catch (error) {
    go(store, 'refused', { refusal: { error: error as Error, back: refusal?.back ?? address } });
  }
}

export const chooseFile = (store: Store) => pickFile((file) => open(store, file.name, file));

/** A level file, a pack or a collection, dropped or pasted anywhere, opens: in the editor for editing, elsewhere for play. */
export function acceptDropsAndPastes(store: Store) {
  const receive = (event: Event, data: DataTransfer | null) => {
    const [file] = data?.files ?? [];
    const text = data?.getData('text/plain');
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
    if (!file && (!text?.trim() || isTyping)) return;
    event.preventDefault();
    const link = file ? undefined : text?.trim().match(/^https?:\S*#\/(link\/\S+)$/)?.[1];
    if (link) go(store, link);
    else open(store, file?.name ?? 'Pasted text', file ?? new Blob([text ?? '']));
  };
  // Otherwise a link pressed with a moving mouse would be dropped back on the game as text.
  addEventListener('dragstart', (event) => event.preventDefault());
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => receive(event, event.clipboardData));
}
