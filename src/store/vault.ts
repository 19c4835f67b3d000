import {
  type AnyRecord,
  checkRecord,
  kindOf,
  makeSave,
  mergeRecords,
  NewerSaveError,
  parseSave,
  unwrap,
  wrap,
} from '../formats/save';

const PREFIX = 'muscleman/';
const FALLBACK = 'fallback';
/** Added to a key whose own place holds something that must be kept. */
const ASIDE = '~';
/** Holds such a key until there is a record to put in it. */
const NOTED = '';

export type Trouble = 'unwritable' | 'unreadable' | 'newer';

const nameOf = (key: string) => key.slice(PREFIX.length).replace(/~+$/, '');

/**
 * The save in the browser's storage, one record to a key. It plays on in memory when storage fails, and never
 * writes over anything that it could not read.
 */
export class Vault {
  readonly records = new Map<string, AnyRecord>();
  private readonly kept = new Set<string>();
  private readonly unwritten = new Set<string>();
  private readonly reported = new Set<Trouble>();

  /** `open` may throw, as reading `localStorage` does when it is blocked. `onTrouble` hears of each kind once. */
  constructor(
    private readonly open: () => Storage,
    private readonly onTrouble: (trouble: Trouble) => void,
  ) {
    const keys =
      this.tryStorage((storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '')) ??
      [];
    for (const key of keys) this.absorb(key);
  }

  report(trouble: Trouble) {
    if (!this.reported.has(trouble)) this.onTrouble(trouble);
    this.reported.add(trouble);
  }

  private tryStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
    try {
      return use(this.open());
    } catch {
      this.report('unwritable');
      return undefined;
    }
  }

  /** Merges in what is stored under a key: a record, which another tab may have written, or the fallback copy of them all. */
  absorb(key: string) {
    const text = key.startsWith(PREFIX) && !this.kept.has(key) && this.tryStorage((storage) => storage.getItem(key));
    if (typeof text !== 'string' || text === NOTED) return;
    const own = nameOf(key);
    try {
      const found = own === FALLBACK ? parseSave(text) : [[own, checkRecord(own, unwrap(text).record)] as const];
      for (const [name, record] of found) this.records.set(name, mergeRecords(name, this.records.get(name), record));
    } catch (error) {
      this.kept.add(key);
      if (error instanceof NewerSaveError) this.report('newer');
      else this.tryStorage((storage) => this.reportDamage(storage, key + ASIDE));
    }
  }

  /** Damage is told of on the visit that finds it, and not on every one after. */
  private reportDamage(storage: Storage, standIn: string) {
    if (storage.getItem(standIn) !== null) return;
    this.report('unreadable');
    storage.setItem(standIn, NOTED);
  }

  private keyFor(name: string): string {
    let key = PREFIX + name;
    while (this.kept.has(key)) key += ASIDE;
    return key;
  }

  /** The record as it stands now, in whichever tab it was last written. */
  fresh(name: string): AnyRecord | undefined {
    this.absorb(this.keyFor(name));
    return this.records.get(name);
  }

  /** Merges a record into the save. An attempt is written on every move, and is simply the latest. */
  put(name: string, record: AnyRecord) {
    const merged = kindOf(name) === 'attempt' ? record : mergeRecords(name, this.fresh(name), record);
    this.records.set(name, merged);
    this.unwritten.add(name);
    this.tryStorage((storage) => {
      // Whatever did not fit before is tried again, after what is new.
      for (const each of [...this.unwritten].reverse()) {
        this.store(storage, this.keyFor(each), wrap({ record: this.records.get(each) }));
        this.unwritten.delete(each);
      }
    });
  }

  /** When storage is full, the fallback copy makes way for the save itself, unless it is standing in for a record. */
  private store(storage: Storage, key: string, text: string) {
    try {
      storage.setItem(key, text);
    } catch {
      if (this.kept.size === 0) storage.removeItem(this.keyFor(FALLBACK));
      storage.setItem(key, text);
    }
  }

  /** Keeps a copy of the save as it is now, to stand in for any record that is later found damaged. */
  keepFallback() {
    try {
      if (this.records.size > 0) this.open().setItem(this.keyFor(FALLBACK), makeSave(this.records));
    } catch {
      // The save itself may still fit where its copy does not.
    }
  }
}
