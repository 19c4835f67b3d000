import { within } from '../formats/input-error';
import { refuseLargeFile } from '../formats/limits';
import {
  changesFrom,
  type Kind,
  kindOf,
  MAX_SAVE_BYTES,
  makeSave,
  parseSave,
  type RecordOf,
  type Save,
} from '../formats/save';
import { keepText, listCollections, textOf } from './collections';
import { notify } from './notices';
import { announceChange, safeguard, vault } from './save';

export async function exportSave(): Promise<string> {
  const records = new Map(vault.records);
  let room = MAX_SAVE_BYTES - new Blob([makeSave(records)]).size;
  for (const [id, collection] of listCollections()) {
    const text = await textOf(id);
    const size = new Blob([JSON.stringify({ text })]).size;
    if (size > room) {
      notify(
        `${collection.title} is too large to export with the rest. Its progress is in the file; bring the collection itself separately.`,
      );
      continue;
    }
    room -= size;
    records.set(`collection/${id}`, { ...collection, text });
  }
  return makeSave(records);
}

/** Reads an exported save, and works out what importing it would change. Nothing is changed yet. */
export const previewImport = (file: File): Promise<Save> =>
  within(file.name, async () => {
    refuseLargeFile(file.size, MAX_SAVE_BYTES);
    const own = new Map(vault.records);
    // A collection whose text the browser has dropped is as good as not here.
    for (const [id] of listCollections()) if ((await textOf(id)) === undefined) own.delete(`collection/${id}`);
    return changesFrom(own, parseSave(await file.text()));
  });

const WORDING: Record<Exclude<Kind, 'place'>, (count: number, s: string) => string> = {
  result: (count, s) => `${count} level${s} newly solved or bettered`,
  attempt: (count, s) => `${count} paused attempt${s} brought up to date`,
  draft: (count, s) => `${count} of your own level${s} added, or replaced by a later edit`,
  collection: (count, s) => `${count} classic collection${s} added or updated`,
  camp: () => 'The camp that is further on is kept, with the rewards of both',
  settings: () => 'Settings from the file, except those changed here since',
};

export function describeChanges(changes: Save): string[] {
  return Object.entries(WORDING).flatMap(([kind, word]) => {
    const count = [...changes.keys()].filter((name) => kindOf(name) === kind).length;
    return count === 0 ? [] : word(count, count === 1 ? '' : 's');
  });
}

export async function applyImport(changes: Save) {
  for (const [name, record] of changes) {
    const { text, ...rest } = record as RecordOf<'collection'>;
    if (text !== undefined) await keepText(name.slice(name.indexOf('/') + 1), text);
    vault.put(name, rest);
  }
  safeguard();
  announceChange();
}
