import { InputError, within } from '../formats/input-error';
import { refuseLargeFile } from '../formats/limits';
import { MAX_SAVE_BYTES, makeSave, parseSave } from '../formats/save/file';
import { type Effect, planImport } from '../formats/save/import';
import { mergeRecords } from '../formats/save/merge';
import { type AnyRecord, type Entry, hasExpired, idOf, kindOf, type RecordOf } from '../formats/save/records';
import { readCollection } from '../games/registry';
import { refileByBoard } from './board-keys';
import type { Store } from './store';

const sizeOf = (text: string) => new Blob([text]).size;

const collectionsIn = (records: ReadonlyMap<string, AnyRecord>) =>
  [...records].flatMap(([name, record]) =>
    kindOf(name) === 'collection' ? [{ id: idOf(name), ...(record as RecordOf<'collection'>) }] : [],
  );

async function wholeSave({ save, storage }: Store) {
  const { entries, isWhole } = await save.readAll();
  const records = new Map(entries.filter(([name]) => kindOf(name) !== 'told'));
  for (const { id, at } of collectionsIn(records).filter(({ id }) => !records.has(`text/${id}`))) {
    const text = await storage.format1Texts.get(id).catch(() => undefined);
    if (text !== undefined) records.set(`text/${id}`, { at, text });
  }
  return { records, isWhole };
}

/** The save as one file, and a line for each thing that is not in it. */
export async function exportSave(store: Store): Promise<{ text: string; omissions: string[] }> {
  const { records, isWhole } = await wholeSave(store);
  const omissions = isWhole ? [] : ['The browser would not open its storage, so the file has only what this tab has.'];
  for (const [name, record] of records)
    if ('binnedAt' in record && hasExpired(record, store.clock.now())) records.delete(name);
  const entries = [...records].filter(([name]) => kindOf(name) !== 'text');
  let room = MAX_SAVE_BYTES - sizeOf(makeSave(entries));
  for (const { id, title } of collectionsIn(records)) {
    const text = records.get(`text/${id}`);
    const size = text ? sizeOf(makeSave([[`text/${id}`, text]])) : 0;
    if (text && size <= room) {
      room -= size;
      entries.push([`text/${id}`, text]);
    } else {
      const why = text ? 'are too large to go with the rest' : 'are no longer in this browser';
      omissions.push(`The levels of ${title} ${why}. The file has only your progress in them.`);
    }
  }
  return { text: makeSave(entries), omissions };
}

export type Effects = ReadonlyMap<Effect, number>;

async function plan(store: Store, incoming: readonly Entry[]) {
  const { records, isWhole } = await wholeSave(store);
  if (!isWhole) throw new InputError('The browser would not open its storage');
  return planImport(records, incoming, store.clock.now());
}

/** A file's records, with its progress in collections under the names that this save has for it. */
async function byBoard(entries: readonly Entry[]): Promise<Entry[]> {
  const records = new Map(entries);
  const { refiled, rest } = await refileByBoard(entries, async (id) => {
    const stored = records.get(`text/${id}`) as RecordOf<'text'> | undefined;
    return stored && readCollection(stored.text).catch(() => undefined);
  });
  const all = new Map(rest);
  for (const [name, record] of refiled) all.set(name, mergeRecords(name, all.get(name), record));
  return [...all];
}

export interface PendingImport {
  readonly effects: Effects;
  /** Carries it out, and resolves to what it did. If the save has changed meanwhile, that is allowed for. */
  apply(): Promise<Effects>;
}

/** Reads an exported save, and works out what importing it would do. Nothing is changed yet. */
export async function previewImport(store: Store, file: File): Promise<PendingImport> {
  const incoming = await within(file.name, async () => {
    refuseLargeFile(file.size, MAX_SAVE_BYTES);
    return byBoard(parseSave(await file.text()));
  });
  return previewRecords(store, incoming);
}

export async function previewRecords(store: Store, incoming: readonly Entry[]): Promise<PendingImport> {
  return {
    effects: (await plan(store, incoming)).effects,
    async apply() {
      const { changes, effects } = await plan(store, incoming);
      await store.save.putAll([...changes]).catch(() => {
        throw new InputError('This browser has no room for that save');
      });
      return effects;
    },
  };
}
