import { classicDrawing, classicLevel } from '../formats/classic/collection';
import { decode, readContents } from '../formats/file';
import { playable } from '../formats/level';
import { makeLink } from '../formats/link';
import { levelData } from '../formats/write-level';
import { addCollection } from './collections';
import { addDraft } from './drafts';
import { notify } from './notices';

/** Takes in a file that the player has opened, and returns the address at which it can be played or edited. */
export async function admit(name: string, bytes: Uint8Array, forEditing: boolean): Promise<string> {
  const text = decode(bytes);
  const contents = await readContents(text, name);
  if ('level' in contents) {
    const { level } = contents;
    return forEditing
      ? `editor/${addDraft(levelData(level))}`
      : `link/${makeLink({ level: levelData(playable(level)) })}/file`;
  }
  const { collection } = contents;
  const [first, second] = collection.entries;
  if (forEditing && !second) return `editor/${addDraft(levelData(classicDrawing(first)))}`;
  // A file of one bad level has nothing else to show.
  if (!second) classicLevel(first);
  const id = await addCollection(collection, text, name);
  if (forEditing) notify('Open one of these levels, then choose Edit a copy from its menu.');
  return second ? `classic/${id}` : `classic/${id}/1`;
}
