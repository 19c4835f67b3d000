import { InputError, within } from '../../formats/input-error';
import { refuseLargeFile } from '../../formats/limits';
import { mergeRecords } from '../../formats/save/merge';
import type { AnyRecord } from '../../formats/save/records';
import { winsAmong } from '../../games/classic/move-lists';
import { makeSok } from '../../games/classic/write';
import { type Collection, tryEntry } from '../../games/collection';
import { decode, readContents } from '../../games/file';
import { puzzleOf } from '../../games/game';
import { SHIPPED } from '../../games/registry';
import { Attempt } from '../attempt';
import { boardKey } from '../board-keys';
import { isSolved, resultOf } from '../progress';
import { isNewBest, resultsOf, scoreOf } from '../results';
import type { AppState, Store } from '../store';
import { type PendingImport, previewRecords } from '../transfer';
import { type Shelved, solvedIn } from './levels';
import { mapInSlices } from './slices';

/** A collection as `.sok`, with the player's best solutions and no others: those would spoil it. */
export async function exportSolutions({ getState, clock }: Store, { title, collection, keys }: Shelved) {
  const entries = collection.entries.map((entry) => ({ ...entry, moveLists: [] }));
  const wins = await mapInSlices(clock, keys, (key, index) => {
    const level = key !== undefined && isSolved(getState(), key) && tryEntry(collection, entries[index]);
    if (!key || !level || level instanceof InputError) return [];
    return resultsOf(getState(), key, level).map(({ moves }) => moves);
  });
  return makeSok({ ...collection, title, entries }, (index) => wins[index]);
}

/** How many unsolved levels came with a solution. Those of the game's own collection are not on offer. */
export function solutionsOnOffer(state: AppState, shelved: Shelved): number {
  if (shelved.id === SHIPPED.id) return 0;
  const solved = solvedIn(state, shelved);
  const { entries } = shelved.collection;
  return entries.filter(({ moveLists }, index) => !solved[index] && moveLists?.some(({ isOffered }) => isOffered))
    .length;
}

export interface PendingSolutions extends PendingImport {
  /** How many of the file's move lists win, and how many do not. */
  readonly winning: number;
  readonly failing: number;
  /** How many of the winners are for boards that the open collection does not have. */
  readonly elsewhere: number;
}

export const readSolutionsFile = (file: File) =>
  within(file.name, async () => {
    refuseLargeFile(file.size);
    const contents = await readContents(decode(new Uint8Array(await file.arrayBuffer())), file.name);
    if (!('collection' in contents)) throw new InputError('this is not a Sokoban collection');
    return contents.collection;
  });

/** Works out what the solutions in `source` would add to the player's own. Nothing is changed yet. */
export async function previewSolutions(store: Store, { keys }: Shelved, source: Collection): Promise<PendingSolutions> {
  const here = new Set(keys);
  const results = new Map<string, AnyRecord>();
  let [listed, winning, elsewhere] = [0, 0, 0];
  await mapInSlices(store.clock, source.entries, (entry) => {
    const { moveLists = [] } = entry;
    listed += moveLists.length;
    const key = moveLists.length > 0 && boardKey(source, entry);
    const level = key && tryEntry(source, { ...entry, moveLists: [] });
    if (!key || !level || level instanceof InputError) return;
    const name = `result/${key}`;
    const own = resultsOf(store.getState(), key, level);
    for (const letters of winsAmong(level, moveLists)) {
      winning++;
      if (!here.has(key)) elsewhere++;
      const attempt = Attempt.after(puzzleOf(level), letters);
      // The save files a win under the level as it was drawn, so it would take an equal one from another drawing for news.
      if (!isNewBest(scoreOf(level, attempt), own)) continue;
      results.set(name, mergeRecords(name, results.get(name), { at: store.clock.now(), ...resultOf(level, attempt) }));
    }
  });
  return { ...(await previewRecords(store, [...results])), winning, failing: listed - winning, elsewhere };
}
