import { makeRecordText } from '../../formats/save/file';
import type { Entry } from '../../formats/save/records';
import { newId } from '../ids';
import type { Journal } from '../services';

/** A text in the journal, and the names of the records that it holds. */
export interface Note {
  readonly key: string;
  readonly text: string;
  readonly names: readonly string[];
}

/**
 * Holds each change until the database has it, so that a move outlives a tab that is closed at once. A key is a record's
 * name, `~` and the tab that wrote it. A save of format 1 was kept under such keys, and so it is taken in the same way.
 */
export class SaveJournal {
  private readonly tab = newId();
  private readonly notes = new Map<string, Note>();

  constructor(private readonly journal: Journal) {}

  /** What this and other tabs have left, or nothing if the journal is blocked. */
  readAll() {
    return this.tryTo(() =>
      this.journal.keys().map((key) => ({ key, name: key.replace(/~[^/]*$/, ''), text: this.journal.get(key) ?? '' })),
    );
  }

  /** Takes on the clearing of a note that was found. */
  adopt(note: Note) {
    this.notes.set(note.key, note);
  }

  /** Returns whether there was room. */
  write([name, record]: Entry): boolean {
    const note = { key: `${name}~${this.tab}`, text: makeRecordText(record), names: [name] };
    const isWritten = this.tryTo(() => {
      this.journal.set(note.key, note.text);
      return true;
    });
    if (!isWritten) return false;
    this.adopt(note);
    // While the database is out of reach, each visit would otherwise leave its own copy.
    this.clear(this.notesOnlyOf([name]).filter((other) => other !== note));
    return true;
  }

  notesOnlyOf(wanted: readonly string[]): Note[] {
    return this.outstanding.filter(({ names }) => names.every((name) => wanted.includes(name)));
  }

  get outstanding(): Note[] {
    return [...this.notes.values()];
  }

  /** Removes notes that have served, unless they have been written again since. */
  clear(notes: readonly Note[]) {
    for (const note of notes) {
      if (this.notes.get(note.key) === note) this.notes.delete(note.key);
      this.tryTo(() => this.journal.get(note.key) === note.text && this.journal.remove(note.key));
    }
  }

  private tryTo<Value>(use: () => Value): Value | undefined {
    try {
      return use();
    } catch {
      return undefined;
    }
  }
}
