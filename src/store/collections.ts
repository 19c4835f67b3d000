import { get, set } from 'idb-keyval';
import { type Collection, classicLevel } from '../formats/classic/collection';
import { readContents } from '../formats/file';
import { InputError, within } from '../formats/input-error';
import { LONGEST_TITLE } from '../formats/limits';
import { hashText } from '../sim/random';
import { read, readAll, safeguard, vault, write } from './save';
import type { Venue } from './session';

/** Collections are too large for the save's own storage, so their text is kept in IndexedDB. */
export const storageKey = (id: string) => `muscleman/collection/${id}`;

/** Those met on this visit, which is all there is when storage is blocked. */
const texts = new Map<string, string>();
let lastOpened: { id: string; collection: Collection } | undefined;

export const listCollections = () =>
  readAll('collection')
    .filter(([, { deleted }]) => !deleted)
    .sort(([, a], [, b]) => b.at - a.at);

export async function textOf(id: string): Promise<string | undefined> {
  try {
    return texts.get(id) ?? (await get<string>(storageKey(id)));
  } catch {
    return undefined;
  }
}

export async function keepText(id: string, text: string) {
  texts.set(id, text);
  try {
    await set(storageKey(id), text);
  } catch {
    vault.report('unwritable');
  }
}

/** Its id comes from its boards, so opening the same file again finds the same progress. */
export async function addCollection(collection: Collection, text: string, name: string): Promise<string> {
  const { title, author, entries } = collection;
  const id = hashText(entries.map(({ rows }) => rows.join('|')).join()).toString(36);
  lastOpened = { id, collection };
  await keepText(id, text);
  write('collection', id, {
    title: (title ?? name).slice(0, LONGEST_TITLE),
    author: author?.slice(0, LONGEST_TITLE),
    count: entries.length,
  });
  safeguard();
  return id;
}

export function setRemoved(id: string, deleted: boolean) {
  const record = read('collection', id);
  if (record) write('collection', id, { ...record, deleted });
}

export async function loadCollection(id: string): Promise<Collection> {
  if (lastOpened?.id === id) return lastOpened.collection;
  const text = await textOf(id);
  const contents = text === undefined ? undefined : await readContents(text);
  if (!contents || !('collection' in contents))
    throw new InputError('this collection is not on this device; open its file again');
  lastOpened = { id, collection: contents.collection };
  return contents.collection;
}

export async function classicVenue(id: string, number: number): Promise<Venue> {
  const { entries, author } = await loadCollection(id);
  const entry = entries[number - 1];
  if (!entry) throw new InputError(`this collection has no level ${number}`);
  const title = !entry.title || /^\d+$/.test(entry.title) ? `Level ${entry.title ?? number}` : entry.title;
  const level = await within(`level ${number}`, () =>
    classicLevel({ ...entry, title, author: entry.author ?? author }),
  );
  const home = `classic/${id}`;
  return {
    level,
    id: `${number}`,
    key: `${home}/${number}`,
    caption: [read('collection', id)?.title, `${number} of ${entries.length}`, level.details.author]
      .filter(Boolean)
      .join(' · '),
    home,
    next: number < entries.length ? `${home}/${number + 1}` : undefined,
  };
}
