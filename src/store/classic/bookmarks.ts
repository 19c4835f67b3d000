import { hashText } from '../../sim/random';
import { read } from '../save/records';
import type { AppState, Store } from '../store';

/** The letters that lead to each position marked in a level, the shortest first. */
export const bookmarksOf = (state: AppState, key: string): string[] =>
  Object.values(read(state, 'bookmarks', key)?.marks ?? {})
    .flatMap(({ mark }) => mark ?? [])
    .sort((a, b) => a.length - b.length);

export function setBookmark({ save }: Store, key: string, letters: string, isMarked: boolean) {
  const mark = { at: save.stampFor('bookmarks', key), mark: isMarked ? letters : null };
  save.put('bookmarks', key, { marks: { [hashText(letters).toString(36)]: mark } });
}
