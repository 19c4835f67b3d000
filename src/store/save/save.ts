import { entriesIn, NewerSaveError, readSaveText } from '../../formats/save/file';
import { type AnyRecord, type Entry, idOf, isThrowaway, type Kind, type RecordOf } from '../../formats/save/records';
import { hashText } from '../../sim/random';
import type { Services, TabMessage } from '../services';
import { SaveDatabase } from './database';
import { SaveJournal } from './journal';
import { entriesOf, type HasRecords, read, recordNamed, withChanges } from './records';
import type { Trouble } from './troubles';

/** The journal holds changes for this long, so that a run of moves is one write to the database. */
const FLUSH_MS = 1000;
const ALWAYS_LOADED = ['settings/', 'place/', 'camp/', 'collection/', 'told/'];

interface Holder {
  getState(): HasRecords;
  setState(state: HasRecords): void;
}

/**
 * Keeps the store's records in step with storage and with other tabs. Records are loaded when a screen needs them, so
 * the size of a save does not slow the start. When storage fails, the game plays on from memory.
 */
export class Save {
  private readonly database: SaveDatabase;
  private readonly journal: SaveJournal;
  private readonly loads = new Map<string, Promise<void>>();
  private readonly told = new Set<Trouble>();
  /** Names that the database does not have yet: new changes, and those that it has refused. */
  private readonly changed = new Set<string>();
  private readonly refused = new Set<string>();
  private flushing = Promise.resolve();
  private cancelFlush: (() => void) | undefined;
  private hasJournal = true;

  constructor(
    private readonly holder: Holder,
    private readonly services: Omit<Services, 'solver'>,
    private readonly onTrouble: (trouble: Trouble) => void,
  ) {
    // Reports wait until what was being read is in place, as it may say that they have been made before.
    const onUnreadable = (text: string, error: unknown) =>
      services.clock.after(0, () => this.reportUnreadable(text, error));
    this.database = new SaveDatabase(services.storage.database, onUnreadable);
    this.journal = new SaveJournal(services.storage.journal);
  }

  /** Takes in what the journal holds, and loads what every screen needs. */
  async open(paths: readonly string[] = []) {
    this.services.storage.tabs.listen((message) => this.hear(message));
    // The journal comes first: whatever leaves it meanwhile has reached the database.
    const notes = this.journal.readAll();
    this.hasJournal = notes !== undefined;
    await this.load(...ALWAYS_LOADED, ...paths);
    const contents = (notes ?? []).flatMap(({ key, name, text }) => {
      try {
        const found = text === '' ? [] : [readSaveText(text, name)];
        this.journal.adopt({ key, text, names: entriesIn(found).map(([each]) => each) });
        return found;
      } catch (error) {
        this.reportUnreadable(text, error);
        return [];
      }
    });
    const entries = entriesIn(contents);
    this.apply(entries);
    for (const [name] of entries) this.markChanged(name);
  }

  /** Makes some records readable: each path is a record's name, or a folder that ends in a slash. It never rejects. */
  async load(...paths: string[]) {
    const wanted = paths.filter((path) => !this.loads.has(path));
    const loading = wanted.length > 0 && this.fetch(wanted);
    if (loading) for (const path of wanted) this.loads.set(path, loading);
    await Promise.all(paths.map((path) => this.loads.get(path)));
  }

  /** Changes a record at once, and resolves to whether the change will outlast this tab. */
  async put<K extends Kind>(kind: K, id: string, fields: Omit<RecordOf<K>, 'at'>): Promise<boolean> {
    const name = `${kind}/${id}`;
    const entry: Entry = [name, { ...fields, at: this.stampFor(kind, id) } as AnyRecord];
    this.apply([entry]);
    if (isThrowaway(id)) return true;
    this.markChanged(name);
    this.services.storage.tabs.post({ type: 'written', entry });
    if (this.journal.write(this.entryNamed(name))) return true;
    await this.flush();
    const isSaved = !this.refused.has(name);
    if (!isSaved) this.report('unwritable');
    return isSaved;
  }

  /** The time that a record would get now: later than what it replaces, whatever has been done to the clock. */
  stampFor(kind: Kind, id: string): number {
    return Math.max(this.services.clock.now(), (read(this.holder.getState(), kind, id)?.at ?? 0) + 1);
  }

  /** Stores all of these records, or rejects and stores none. */
  async putAll(entries: readonly Entry[]) {
    await this.database.write(entries);
    this.services.storage.tabs.post({ type: 'imported' });
    await this.fetch([...this.loads.keys()]);
  }

  /** As `putAll`, but this tab has the records even if they cannot be stored. Resolves to whether they were. */
  async adopt(entries: readonly Entry[]): Promise<boolean> {
    this.apply(entries);
    return succeeds(this.putAll(entries));
  }

  /** Removes records for good, which works even when storage is full. Resolves to whether they are gone from it. */
  async remove(...names: string[]): Promise<boolean> {
    this.forget(names);
    this.services.storage.tabs.post({ type: 'removed', names });
    const isRemoved = await succeeds(this.database.remove(names));
    if (isRemoved) await this.flush();
    return isRemoved;
  }

  /** Every record, loaded or not. It is not whole if the database would not open. */
  async readAll(): Promise<{ entries: Entry[]; isWhole: boolean }> {
    const stored = await this.database.read(['']).catch(() => undefined);
    const entries = entriesOf(withChanges(this.holder.getState().records, stored ?? []));
    return { entries: entries.filter(([name]) => !isThrowaway(idOf(name))), isWhole: Boolean(stored) };
  }

  private async fetch(paths: readonly string[]) {
    try {
      this.apply(await this.database.read(paths));
    } catch {
      for (const path of paths) this.loads.delete(path);
      this.report(this.hasJournal ? 'unreachable' : 'unwritable');
    }
  }

  private entryNamed(name: string): Entry {
    return [name, recordNamed(this.holder.getState().records, name) as AnyRecord];
  }

  private apply(changes: Iterable<readonly [string, AnyRecord?]>) {
    this.holder.setState({ records: withChanges(this.holder.getState().records, changes) });
  }

  private hear(message: TabMessage) {
    if (message.type === 'written') this.apply([message.entry]);
    else if (message.type === 'removed') this.forget(message.names);
    else this.fetch([...this.loads.keys()]);
  }

  private forget(names: readonly string[]) {
    for (const name of names) for (const waiting of [this.changed, this.refused]) waiting.delete(name);
    this.journal.clear(this.journal.notesOnlyOf(names));
    this.apply(names.map((name) => [name]));
  }

  private markChanged(name: string) {
    this.changed.add(name);
    this.cancelFlush ??= this.services.clock.after(FLUSH_MS, () => this.flush());
  }

  /** Moves what the journal holds into the database. What was refused before goes apart, so that it holds nothing up. */
  private flush() {
    this.cancelFlush?.();
    this.cancelFlush = undefined;
    this.flushing = this.flushing.then(async () => {
      const notes = this.journal.outstanding;
      const fresh = [...this.changed];
      const retried = [...this.refused].filter((name) => !this.changed.has(name));
      this.changed.clear();
      await Promise.all([fresh, retried].map((names) => this.commit(names)));
      this.journal.clear(notes.filter(({ names }) => !names.some((name) => this.refused.has(name))));
    });
    return this.flushing;
  }

  private async commit(names: readonly string[]) {
    if (names.length === 0) return;
    const isStored = await succeeds(this.database.write(names.map((name) => this.entryNamed(name))));
    for (const name of names) {
      if (isStored || !this.entryNamed(name)[1]) this.refused.delete(name);
      else this.refused.add(name);
    }
  }

  private report(trouble: Trouble) {
    if (!this.told.has(trouble)) this.onTrouble(trouble);
    this.told.add(trouble);
  }

  /** Damage is told of on the visit that finds it, and not on every one after. */
  private reportUnreadable(text: string, error: unknown) {
    if (error instanceof NewerSaveError) return this.report('newer');
    const id = `damage-${hashText(text).toString(36)}`;
    if (read(this.holder.getState(), 'told', id)) return;
    this.report('unreadable');
    this.put('told', id, {});
  }
}

const succeeds = (work: Promise<unknown>) =>
  work.then(
    () => true,
    () => false,
  );
