import { InputError, within } from '../../formats/input-error';
import { refuseLargeFile } from '../../formats/limits';
import { mergeRecords } from '../../formats/save/merge';
import type { AnyRecord } from '../../formats/save/records';
import type { Entry } from '../../games/classic/collection';
import { winsAmong } from '../../games/classic/move-lists';
import { makeSok } from '../../games/classic/write';
import { tryEntry } from '../../games/collection';
import { decode, readContents } from '../../games/file';
import { puzzleOf } from '../../games/game';
import { Attempt } from '../attempt';
import { boardKey } from '../board-keys';
import { isSolved, resultOf } from '../progress';
import { resultsOf } from '../results';
import type { AppState, Store } from '../store';
import { type PendingImport, previewRecords } from '../transfer';
import type { Shelved } from './levels';

/** A collection as `.sok`, with the player's best solutions and no others: those would spoil it. */
export function exportSolutions(state: AppState, { title, collection, keys }: Shelved): string {
  const entries = collection.entries.map((entry) => ({ ...entry, moveLists: [] }));
  return makeSok({ ...collection, title, entries }, (index) => {
    const key = keys[index];
    if (key === undefined || !isSolved(state, key)) return [];
    return resultsOf(state, key, collection.levelOf(entries[index])).map(({ moves }) => moves);
  });
}

export interface PendingSolutions extends PendingImport {
  /** How many of the file's move lists win, and how many do not. */
  readonly winning: number;
  readonly failing: number;
}

async function readCollectionFile(file: File) {
  refuseLargeFile(file.size);
  const contents = await readContents(decode(new Uint8Array(await file.arrayBuffer())), file.name);
  if (!('collection' in contents)) throw new InputError('this is not a Sokoban collection');
  return contents.collection;
}

/** Works out what a collection's solutions would add to the player's own. Nothing is changed yet. */
export async function previewSolutions(store: Store, file: File): Promise<PendingSolutions> {
  const collection = await within(file.name, () => readCollectionFile(file));
  const results = new Map<string, AnyRecord>();
  let [listed, winning] = [0, 0];
  for (const entry of collection.entries as readonly Entry[]) {
    const { moveLists = [] } = entry;
    listed += moveLists.length;
    const level = moveLists.length > 0 && tryEntry(collection, entry);
    if (!level || level instanceof InputError) continue;
    const name = `result/${boardKey(collection, entry)}`;
    for (const letters of winsAmong(level, moveLists)) {
      const result = { at: store.clock.now(), ...resultOf(level, Attempt.after(puzzleOf(level), letters)) };
      results.set(name, mergeRecords(name, results.get(name), result));
      winning++;
    }
  }
  return { ...(await previewRecords(store, [...results])), winning, failing: listed - winning };
}
