import { drawingHash } from '../formats/save/versions';
import { newId } from './ids';
import { go } from './route';
import { read, readFolder } from './save/records';
import type { AppState, Store } from './store';

type LevelData = Record<string, unknown>;

/** A level of the player's own, as a list shows it. */
export interface SavedDraft {
  readonly id: string;
  readonly data: LevelData;
  readonly title: string;
  readonly savedAt: number;
  /** Whether an import put it beside another version of the same level. */
  readonly isOtherVersion: boolean;
}

/** Enough to know a version that left on a file many sittings ago. One that is not known is kept beside the rest. */
const MOST_ANCESTORS = 64;

export const titleOf = ({ title }: LevelData) => (typeof title === 'string' ? title : 'Untitled');

export const loadDrafts = (store: Store) => store.save.load('draft/');

export const loadDraft = (store: Store, id: string) => store.save.load(`draft/${id}`);

/** The latest first. */
export const listDrafts = (state: AppState): SavedDraft[] =>
  [...readFolder(state, 'draft')]
    .filter(([, { binnedAt }]) => binnedAt === undefined)
    .map(([id, { level, at }]) => ({
      id,
      data: level,
      title: titleOf(level),
      savedAt: at,
      isOtherVersion: id.includes('.'),
    }))
    .sort((a, b) => b.savedAt - a.savedAt);

/** A draft's level, unless it is in the bin. */
export function draftData(state: AppState, id: string): LevelData | undefined {
  const draft = read(state, 'draft', id);
  return draft?.binnedAt === undefined ? draft?.level : undefined;
}

/** Stores a level file's data as a new draft. */
export function addDraft(store: Store, level: LevelData) {
  const id = newId();
  return { id, isSaved: store.save.put('draft', id, { level }) };
}

export const editAsDraft = (store: Store, data: LevelData) => go(store, `editor/${addDraft(store, data).id}`);

/**
 * Begins a sitting at a draft, and returns the way to save each edit. The drawing that a sitting begins from is
 * remembered, so that an import can tell a later version of it from one that was edited apart.
 */
export function editDraft(store: Store, id: string) {
  let own: LevelData | undefined;
  return (level: LevelData) => {
    const before = read(store.getState(), 'draft', id);
    const begunFrom = before && before.level !== own ? [drawingHash(before.level)] : [];
    const ancestors = [...new Set([...(before?.ancestors ?? []), ...begunFrom])].slice(-MOST_ANCESTORS);
    own = level;
    return store.save.put('draft', id, { level, ancestors });
  };
}
