import type { Level } from '../formats/game';
import { levelData } from '../formats/write-level';
import { read, readAll, write } from './save';

export const listDrafts = () =>
  readAll('draft')
    .filter(([, { deleted }]) => !deleted)
    .sort(([, a], [, b]) => b.at - a.at);

export const saveDraft = (id: string, level: Level) => write('draft', id, { level: levelData(level) });

export const newDraftId = () =>
  crypto.getRandomValues(new Uint32Array(2)).reduce((text, part) => text + part.toString(36), '');

/** Stores a level file's data as a new draft, and returns its id. */
export function addDraft(level: Record<string, unknown>): string {
  const id = newDraftId();
  write('draft', id, { level });
  return id;
}

/** A deleted draft keeps its level, so that deleting can be undone. */
export function changeDraft(id: string, changes: { deleted?: boolean; level?: Record<string, unknown> }) {
  const draft = read('draft', id);
  if (draft) write('draft', id, { ...draft, ...changes });
}
