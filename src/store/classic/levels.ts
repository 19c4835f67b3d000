import { InputError, within } from '../../formats/input-error';
import { planImport } from '../../formats/save/import';
import { type Collection, tryEntry } from '../../games/collection';
import { SHIPPED } from '../../games/registry';
import { boardFolder, boardKey, PROGRESS_KINDS, refileByBoard } from '../board-keys';
import { collectionKey, collectionTitle, loadCollection } from '../collections';
import type { LevelContext } from '../level-context';
import { isSolved } from '../progress';
import { entriesOf, read, readFolder } from '../save/records';
import type { AppState, Store } from '../store';
import { mapInSlices } from './slices';

const BOARDS = boardFolder('classic');

export const addressOf = (id: string, number?: number) => collectionKey('classic', number ? `${id}/${number}` : id);

const foldersOf = (prefix: string) => PROGRESS_KINDS.map((kind) => `${kind}/${prefix}`);

/**
 * Moves whatever progress is still kept by collection and number to its boards. That is done for every collection, even
 * one in the bin, since any other may have the same boards.
 */
async function refileOldProgress(store: Store) {
  const { save, getState, clock } = store;
  const folders = [...readFolder(getState(), 'collection').keys()].flatMap((id) => foldersOf(`${addressOf(id)}/`));
  await save.load(...folders);
  const holders = [...getState().records].filter(([name]) => folders.some((folder) => name.startsWith(folder)));
  const { refiled, moved } = await refileByBoard(entriesOf(new Map(holders)), (id) =>
    loadCollection(store, id).catch(() => undefined),
  );
  if (moved.length === 0) return;
  await save.load(...foldersOf(BOARDS));
  const { changes } = planImport(entriesOf(getState().records), refiled, clock.now());
  // Without room for the new records, the old ones wait for another visit.
  if (await save.adopt([...changes])) await save.remove(...moved);
}

const boardKeys = new WeakMap<Collection, Promise<(string | undefined)[]>>();

/** A collection whose progress can be read. */
export interface Shelved {
  readonly id: string;
  readonly title: string;
  readonly collection: Collection;
  /** Each entry's name in the save. */
  readonly keys: readonly (string | undefined)[];
}

/** Makes the results of every board readable. */
export async function loadResults(store: Store) {
  await refileOldProgress(store);
  await store.save.load(`result/${BOARDS}`);
}

/** The results must have been loaded. */
export async function shelve(store: Store, id: string): Promise<Shelved> {
  const collection = await loadCollection(store, id);
  const keys =
    boardKeys.get(collection) ?? mapInSlices(store.clock, collection.entries, (entry) => boardKey(collection, entry));
  boardKeys.set(collection, keys);
  return { id, title: collectionTitle(store.getState(), id, collection), collection, keys: await keys };
}

export const loadShelved = (store: Store, id: string) => loadResults(store).then(() => shelve(store, id));

/** Whether each level is solved. */
export const solvedIn = (state: AppState, { keys }: Shelved) =>
  keys.map((key) => key !== undefined && isSolved(state, key));

/** The level to play next: the first that is unsolved and not broken, from where he left off or else from the start. */
export function nextIn(state: AppState, shelved: Shelved): number | undefined {
  const solved = solvedIn(state, shelved);
  const { collection } = shelved;
  const firstFrom = (number: number) =>
    collection.entries.findIndex(
      (entry, index) => index + 1 >= number && !solved[index] && !(tryEntry(collection, entry) instanceof InputError),
    ) + 1;
  return firstFrom(placeIn(state, shelved.id) ?? 1) || firstFrom(1) || undefined;
}

/** The number of the level at which a collection's list was left. */
export function placeIn(state: AppState, id: string): number | undefined {
  const place = read(state, 'place', addressOf(id));
  return place && Number(place.address.split('/').at(-1));
}

export const notePlaceIn = (store: Store, id: string, number: number) =>
  store.save.put('place', addressOf(id), { address: addressOf(id, number) });

export async function collectionContext(store: Store, id: string, number: number): Promise<LevelContext> {
  const [collection] = await Promise.all([loadCollection(store, id), refileOldProgress(store)]);
  const { entries, author, levelOf } = collection;
  const entry = entries[number - 1];
  if (!entry) throw new InputError(`this collection has no level ${number}`);
  const title = !entry.title || /^\d+$/.test(entry.title) ? `Level ${entry.title ?? number}` : entry.title;
  const level = await within(`level ${number}`, () => levelOf({ ...entry, title, author: entry.author ?? author }));
  const credit = id !== SHIPPED.id && level.details.author;
  notePlaceIn(store, id, number);
  return {
    level,
    id: `${number}`,
    key: boardKey(collection, entry),
    address: addressOf(id, number),
    caption: [collectionTitle(store.getState(), id, collection), `${number} of ${entries.length}`, credit]
      .filter(Boolean)
      .join(' · '),
    home: addressOf(id),
    previous: number > 1 ? addressOf(id, number - 1) : undefined,
    next: number < entries.length ? addressOf(id, number + 1) : undefined,
  };
}
