import { orMending } from '../formats/input-error';
import { levelData } from '../formats/write-level';
import { decode, readContents } from '../games/file';
import { playable } from '../games/level';
import { packData, packOfCollection } from '../games/pack';
import { addCollection, collectionKey } from './collections';
import { addDraft } from './drafts';
import { keepLevelFile } from './level-files';
import { notify } from './notices';
import { keepPack } from './packs';
import type { Store } from './store';

/** Takes in a file that the player has opened, and returns the address at which it can be played or edited. */
export async function openFile(store: Store, name: string, bytes: Uint8Array, forEditing: boolean): Promise<string> {
  const text = decode(bytes);
  const contents = await readContents(text, name);
  const edit = (data: Record<string, unknown>) => `editor/${addDraft(store, data).id}`;
  if ('pack' in contents) {
    const { pack } = contents;
    return forEditing ? edit(packData(pack)) : orMending(packData(pack), () => keepPack(store, pack));
  }
  if ('level' in contents) {
    const { level } = contents;
    return forEditing
      ? edit(levelData(level))
      : orMending(levelData(level), () => keepLevelFile(store, playable(level)));
  }
  const { collection } = contents;
  const [first, second] = collection.entries;
  if (forEditing && !second) return edit(levelData(collection.drawingOf(first)));
  const asPack = forEditing && packOfCollection(collection);
  if (asPack) return edit(packData(asPack));
  // A file of one bad level has nothing else to show.
  if (!second) collection.levelOf(first);
  const id = await addCollection(store, collection, text, name);
  if (forEditing)
    notify(store, 'These are too many to edit as one. Open a level, then choose Edit a copy from its menu.');
  const key = collectionKey(collection.game.name, id);
  return second ? key : `${key}/1`;
}
