import { InputError, orInputError } from '../formats/input-error';
import { mergeRecords } from '../formats/save/merge';
import type { AnyRecord, Entry, RecordOf } from '../formats/save/records';
import { asideId } from '../formats/save/versions';
import type { Collection, CollectionEntry } from '../games/collection';
import type { GameName } from '../sim/game-names';

/** The folder of the save in which the levels of all a game's collections are kept, each under the name of its board. */
export const boardFolder = (game: GameName) => `${game}/by-board/`;

/** An entry's name in the save. One that draws no board has none. */
export function boardKey({ game, boardName }: Collection, entry: CollectionEntry): string | undefined {
  const name = orInputError(() => boardName(entry));
  return name instanceof InputError ? undefined : boardFolder(game.name) + name;
}

export const PROGRESS_KINDS = ['result', 'attempt', 'aside'] as const;

/** Format 1 kept progress by collection and number. */
const BY_NUMBER = /^(?<kind>result|attempt|aside)\/[^/]+\/(?<id>[^/]+)\/(?<number>\d+)(\/|$)/;

function underKey(kind: string, key: string, id: string, record: AnyRecord): Entry[] {
  if (kind === 'result') {
    // Such a win was only ever measured one way, so it gets a name that no later win takes from it.
    const wins = Object.entries((record as RecordOf<'result'>).best ?? {});
    const best = Object.fromEntries(wins.map(([name, win]) => [`${name}+${id}`, win]));
    return [[`result/${key}`, { ...record, best }]];
  }
  // A win leaves an empty attempt behind.
  if ((record as RecordOf<'attempt'>).log === '') return [];
  // Two collections may each have an attempt at one board. An import drops this copy of whichever stays on it.
  const aside: Entry = [`aside/${asideId(key, record as RecordOf<'attempt'>)}`, record];
  return kind === 'attempt' ? [[`attempt/${key}`, record], aside] : [aside];
}

/**
 * Sorts records for an import. Those that go by collection and number are `refiled` by board, and `moved` has their old
 * names. The `rest` are as they were. `open` gives the collection with an id, if it is at hand.
 */
export async function refileByBoard(entries: Iterable<Entry>, open: (id: string) => Promise<Collection | undefined>) {
  const collections = new Map<string, Collection | undefined>();
  const refiled = new Map<string, AnyRecord>();
  const moved: string[] = [];
  const rest: Entry[] = [];
  for (const [name, record] of entries) {
    const { kind, id, number } = BY_NUMBER.exec(name)?.groups ?? {};
    if (id && !collections.has(id)) collections.set(id, await open(id));
    const collection = collections.get(id);
    const entry = collection?.entries[Number(number) - 1];
    const key = entry && boardKey(collection, entry);
    if (!key) {
      rest.push([name, record]);
      continue;
    }
    moved.push(name);
    for (const [newName, each] of underKey(kind, key, id, record))
      refiled.set(newName, mergeRecords(newName, refiled.get(newName), each));
  }
  return { refiled, moved, rest };
}
