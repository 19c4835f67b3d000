import { InputError } from '../formats/input-error';
import { fingerprint, levelData } from '../formats/write-level';
import type { Level } from '../games/game';
import { openLevel } from '../games/level';
import type { LevelContext } from './level-context';
import { loadLevelRecords } from './paused';
import { read } from './save/records';
import type { Store } from './store';

/** Stores a level that the player has opened from a file, and returns its address. */
export function keepLevelFile(store: Store, level: Level): string {
  const key = `file/${fingerprint(level)}`;
  store.save.put('level', key, { level: levelData(level) });
  return key;
}

export async function fileContext(store: Store, key: string): Promise<LevelContext> {
  await loadLevelRecords(store, key);
  const data = read(store.getState(), 'level', key)?.level;
  if (!data) throw new InputError('this level is not on this device; open its file again');
  const level = await openLevel(data);
  const { id = 'file', author } = level.details;
  return { level, id, key, caption: author, home: '' };
}
