import { InputError, within } from '../formats/input-error';
import { LONGEST_TITLE } from '../formats/limits';
import type { Collection } from '../games/collection';
import { readContents } from '../games/file';
import type { GameName } from '../sim/game-names';
import { hashText } from '../sim/random';
import type { LevelContext } from './level-context';
import { read, readFolder } from './save/records';
import type { AppState, Store } from './store';

/** Each text is parsed once, for as long as the save holds it. */
const parsed = new WeakMap<object, Collection>();

/** A collection's address, which is also the folder of its results. */
export const collectionKey = (game: GameName, id: string) => `${game}/${id}`;

/** The latest first. */
export const listCollections = (state: AppState) =>
  [...readFolder(state, 'collection')]
    .filter(([, { binnedAt }]) => binnedAt === undefined)
    .sort(([, a], [, b]) => b.at - a.at)
    .map(([id, { title, author, count }]) => ({ id, title, author, count }));

export const collectionTitle = (state: AppState, id: string) => read(state, 'collection', id)?.title;

export const loadCollectionResults = (store: Store, key: string) => store.save.load(`result/${key}/`);

export const solvedInCollection = (state: AppState, key: string) => readFolder(state, 'result', `${key}/`).size;

/** Its id comes from its boards, so opening the same file again finds the same progress. */
export function addCollection(store: Store, collection: Collection, text: string, name: string): string {
  const { title, author, entries } = collection;
  const id = hashText(entries.map(({ rows }) => rows.join('|')).join()).toString(36);
  store.save.put('text', id, { text });
  store.save.put('collection', id, {
    title: (title ?? name).slice(0, LONGEST_TITLE),
    author: author?.slice(0, LONGEST_TITLE),
    count: entries.length,
  });
  parsed.set(read(store.getState(), 'collection', id) as object, collection);
  return id;
}

export async function loadCollection(store: Store, id: string): Promise<Collection> {
  const record = read(store.getState(), 'collection', id);
  const known = record && parsed.get(record);
  if (known) return known;
  await store.save.load(`text/${id}`);
  const text =
    read(store.getState(), 'text', id)?.text ?? (await store.storage.format1Texts.get(id).catch(() => undefined));
  const contents = text === undefined ? undefined : await readContents(text);
  if (!record || !contents || !('collection' in contents))
    throw new InputError('this collection is not on this device; open its file again');
  parsed.set(record, contents.collection);
  return contents.collection;
}

export async function collectionContext(store: Store, id: string, number: number): Promise<LevelContext> {
  const { game, entries, author, levelOf } = await loadCollection(store, id);
  const entry = entries[number - 1];
  if (!entry) throw new InputError(`this collection has no level ${number}`);
  const title = !entry.title || /^\d+$/.test(entry.title) ? `Level ${entry.title ?? number}` : entry.title;
  const level = await within(`level ${number}`, () => levelOf({ ...entry, title, author: entry.author ?? author }));
  const home = collectionKey(game.name, id);
  return {
    level,
    id: `${number}`,
    key: `${home}/${number}`,
    caption: [collectionTitle(store.getState(), id), `${number} of ${entries.length}`, level.details.author]
      .filter(Boolean)
      .join(' · '),
    home,
    next: number < entries.length ? `${home}/${number + 1}` : undefined,
  };
}
