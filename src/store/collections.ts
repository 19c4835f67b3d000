import { InputError } from '../formats/input-error';
import { LONGEST_TITLE } from '../formats/limits';
import type { Collection } from '../games/collection';
import { readContents } from '../games/file';
import { SHIPPED } from '../games/registry';
import type { GameName } from '../sim/game-names';
import { hashText } from '../sim/random';
import { read, readFolder } from './save/records';
import type { AppState, Store } from './store';

/** Each text is parsed once, for as long as the save holds it. */
const parsed = new WeakMap<object, Collection>();

/** A collection's address. */
export const collectionKey = (game: GameName, id: string) => `${game}/${id}`;

/** The latest first. */
export const listCollections = (state: AppState) =>
  [...readFolder(state, 'collection')]
    .filter(([, { binnedAt }]) => binnedAt === undefined)
    .sort(([, a], [, b]) => b.at - a.at)
    .map(([id, { title, author, count }]) => ({ id, title, author, count }));

/** Whether an edition of the same boards lacks some solution or saved game of the one that is kept. */
const losesMoves = (kept: Collection, fresh: Collection) =>
  kept.entries.some(({ moveLists }, index) =>
    moveLists?.some(({ text }) => !fresh.entries[index]?.moveLists?.some((list) => list.text === text)),
  );

/** Its id comes from its boards, so it takes the place of any other edition; unless that would lose moves. */
export async function addCollection(store: Store, collection: Collection, text: string, name: string) {
  const { title, author, entries } = collection;
  const usualId = hashText(entries.map(({ rows }) => rows.join('|')).join()).toString(36);
  const kept = await loadCollection(store, usualId).catch(() => undefined);
  const id = kept && losesMoves(kept, collection) ? hashText(text).toString(36) : usualId;
  store.save.put('text', id, { text });
  store.save.put('collection', id, {
    title: (title ?? (entries.length === 1 ? entries[0].title : undefined) ?? name).slice(0, LONGEST_TITLE),
    author: author?.slice(0, LONGEST_TITLE),
    count: entries.length,
  });
  parsed.set(read(store.getState(), 'collection', id) as object, collection);
  return id;
}

async function textOf({ getState, save, storage }: Store, id: string) {
  if (id === SHIPPED.id) return SHIPPED.loadText();
  await save.load(`text/${id}`);
  return read(getState(), 'text', id)?.text ?? storage.format1Texts.get(id).catch(() => undefined);
}

export async function loadCollection(store: Store, id: string): Promise<Collection> {
  const record = id === SHIPPED.id ? SHIPPED : read(store.getState(), 'collection', id);
  const known = record && parsed.get(record);
  if (known) return known;
  const text = await textOf(store, id);
  const contents = text === undefined ? undefined : await readContents(text);
  if (!record || !contents || !('collection' in contents))
    throw new InputError('this collection is not on this device; open its file again');
  parsed.set(record, contents.collection);
  return contents.collection;
}

/** A collection that does not name itself goes by its file's name. */
export const collectionTitle = (state: AppState, id: string, { title = 'Collection' }: Collection) =>
  read(state, 'collection', id)?.title ?? title;
