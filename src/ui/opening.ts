import { createStore } from 'zustand/vanilla';
import { within } from '../formats/input-error';
import { refuseLargeFile } from '../formats/limits';
import { go, route } from '../store/route';
import { pickFile } from './kit/files';

/** Why the last file could not be opened, and the address to go back to. */
export const refusal = createStore<{ error?: Error; back: string }>(() => ({ back: '' }));

async function open(name: string, source: Blob) {
  const { address } = route.getState();
  try {
    await within(name, async () => {
      refuseLargeFile(source.size);
      const [{ admit }, bytes] = await Promise.all([import('../store/admit'), source.arrayBuffer()]);
      go(await admit(name, new Uint8Array(bytes), address.startsWith('editor')));
    });
  } catch (error) {
    refusal.setState({ error: error as Error, back: address === 'refused' ? refusal.getState().back : address });
    go('refused');
  }
}

export const chooseFile = () => pickFile((file) => open(file.name, file));

/** A level file or a collection, dropped or pasted anywhere, opens: in the editor for editing, elsewhere for play. */
export function acceptDropsAndPastes() {
  const receive = (event: Event, data: DataTransfer | null) => {
    const [file] = data?.files ?? [];
    const text = data?.getData('text/plain');
    const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
    if (!file && (!text?.trim() || isTyping)) return;
    event.preventDefault();
    const link = file ? undefined : text?.trim().match(/^https?:\S*#\/(link\/\S+)$/)?.[1];
    if (link) go(link);
    else open(file?.name ?? 'Pasted text', file ?? new Blob([text ?? '']));
  };
  // Otherwise a link pressed with a moving mouse would be dropped back on the game as text.
  addEventListener('dragstart', (event) => event.preventDefault());
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener('paste', (event) => receive(event, event.clipboardData));
}
