import type { Entry } from '../formats/save/records';
import type { Solver } from '../games/workers';

export interface Clock {
  /** The wall clock, which can be set back. */
  now(): number;
  /** Milliseconds since the page opened, which cannot. */
  elapsed(): number;
  /** Returns a way to cancel. */
  after(ms: number, act: () => void): () => void;
}

/** Large, and slow to write. Each call is one transaction. */
export interface Database {
  /** Every key and text from `first` up to `end`, for each range. */
  read(ranges: readonly (readonly [first: string, end: string])[]): Promise<(readonly [string, string])[]>;
  /** Replaces the text at each key, unless `change` gives none. */
  update(keys: readonly string[], change: (index: number, text?: string) => string | undefined): Promise<void>;
  remove(keys: readonly string[]): Promise<void>;
}

/** Small, and written at once. Any call may throw. */
export interface Journal {
  keys(): string[];
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
}

/** What one tab tells the others. */
export type TabMessage =
  | { readonly type: 'written'; readonly entry: Entry }
  | { readonly type: 'removed'; readonly names: readonly string[] }
  | { readonly type: 'imported' };

export interface SaveStorage {
  readonly database: Database;
  readonly journal: Journal;
  readonly tabs: { post(message: TabMessage): void; listen(hear: (message: TabMessage) => void): void };
  /** Where format 1 kept the text of each collection, and where those texts stay. */
  readonly format1Texts: { get(id: string): Promise<string | undefined>; remove(id: string): Promise<void> };
  /** Whether the browser has promised not to clear the storage by itself; and asking it to. */
  isPersistent(): Promise<boolean>;
  persist(): Promise<boolean>;
}

/** All that the store needs of the world outside it. */
export interface Services {
  readonly storage: SaveStorage;
  readonly clock: Clock;
  readonly solver: Solver;
}
