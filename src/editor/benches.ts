import type { Level } from '../formats/game';
import { readDrawing } from '../formats/level';
import { levelData, writeLevel } from '../formats/write-level';
import { Draft } from './draft';
import type { Palette } from './palette';
import { Tools } from './tools';

/** A draft with its history, and the tools as they were left. */
export interface Bench {
  readonly draft: Draft;
  readonly tools: Tools;
}

const benches = new Map<string, Bench>();

/** Each draft's bench lasts as long as the tab. What has been done to the draft elsewhere becomes its latest edit. */
export function benchFor(id: string, stored: Level, palette: Palette): Bench {
  const kept = benches.get(id);
  if (!kept) {
    const draft = new Draft(stored);
    const bench = { draft, tools: new Tools(draft, palette) };
    benches.set(id, bench);
    return bench;
  }
  const { draft, tools } = kept;
  tools.end();
  // Storing a level reorders its properties, which is no edit.
  const asStored = readDrawing(stored.game, levelData(draft.level));
  if (writeLevel(asStored) !== writeLevel(stored)) draft.edit(stored);
  return kept;
}
