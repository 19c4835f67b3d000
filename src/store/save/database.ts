import { type Contents, entriesIn, makeRecordText, readSaveText } from '../../formats/save/file';
import { mergeRecords } from '../../formats/save/merge';
import type { Entry } from '../../formats/save/records';
import type { Database } from '../services';

/** Added to a key whose own place holds something that must be kept. It sorts before any letter of a name. */
const BESIDE = ' ';

/** A path is a record's name, or a folder of them that ends in a slash. The empty path is the whole save. */
const rangeOf = (path: string) => [path, path + (path === '' || path.endsWith('/') ? '\uffff' : '!')] as const;

/** The records in the database. It never writes over a text that it cannot read. */
export class SaveDatabase {
  private readonly unreadable = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly onUnreadable: (text: string, error: unknown) => void,
  ) {}

  async read(paths: readonly string[]): Promise<Entry[]> {
    const stored = await this.database.read(paths.map(rangeOf));
    return entriesIn(stored.flatMap(([key, text]) => this.open(key, text) ?? []));
  }

  /** Merges records into those that are stored. */
  async write(entries: readonly Entry[]) {
    const displaced: Entry[] = [];
    const keys = entries.map(([name]) => this.keyFor(name));
    await this.database.update(keys, (index, text) => {
      const [name, record] = entries[index];
      if (text === undefined) return makeRecordText(record);
      const stored = this.open(keys[index], text);
      if (stored) return makeRecordText(mergeRecords(name, entriesIn([stored])[0]?.[1], record));
      displaced.push(entries[index]);
      return undefined;
    });
    if (displaced.length > 0) await this.write(displaced);
  }

  remove(names: readonly string[]) {
    return this.database.remove(names.map((name) => this.keyFor(name)));
  }

  private keyFor(name: string): string {
    return this.unreadable.has(name) ? this.keyFor(name + BESIDE) : name;
  }

  private open(key: string, text: string): Contents | undefined {
    try {
      return readSaveText(text, key.trimEnd());
    } catch (error) {
      this.unreadable.add(key);
      this.onUnreadable(`${text}`, error);
      return undefined;
    }
  }
}
