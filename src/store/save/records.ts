import { mergeRecords } from '../../formats/save/merge';
import type { AnyRecord, Entry, Kind, RecordOf } from '../../formats/save/records';

/** Records by folder, and then by the last part of their names. A change copies only the folder that it is in. */
export type Records = ReadonlyMap<string, ReadonlyMap<string, AnyRecord>>;

/** Anything that holds the records, such as the store's state. */
export interface HasRecords {
  readonly records: Records;
}

function split(name: string): [folder: string, leaf: string] {
  const end = name.lastIndexOf('/') + 1;
  return [name.slice(0, end), name.slice(end)];
}

export function recordNamed(records: Records, name: string) {
  const [folder, leaf] = split(name);
  return records.get(folder)?.get(leaf);
}

export const read = <K extends Kind>({ records }: HasRecords, kind: K, id: string) =>
  recordNamed(records, `${kind}/${id}`) as RecordOf<K> | undefined;

const EMPTY = new Map();

/** The records of a kind directly in a folder, such as `castle/`. It is the same map until one of them changes. */
export const readFolder = <K extends Kind>({ records }: HasRecords, kind: K, folder = '') =>
  (records.get(`${kind}/${folder}`) ?? EMPTY) as ReadonlyMap<string, RecordOf<K>>;

export const entriesOf = (records: Records): Entry[] =>
  [...records].flatMap(([folder, leaves]) => [...leaves].map(([leaf, record]): Entry => [folder + leaf, record]));

/** The records with some more merged in. A name with no record is removed. */
export function withChanges(records: Records, changes: Iterable<readonly [string, AnyRecord?]>): Records {
  const copies = new Map<string, Map<string, AnyRecord>>();
  for (const [name, record] of changes) {
    const [folder, leaf] = split(name);
    const copy = copies.get(folder) ?? new Map(records.get(folder));
    copies.set(folder, copy);
    if (record) copy.set(leaf, mergeRecords(name, copy.get(leaf), record));
    else copy.delete(leaf);
  }
  return new Map([...records, ...copies]);
}
