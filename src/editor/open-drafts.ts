import { readDrawing } from '../formats/level';
import { levelData, writeLevel } from '../formats/write-level';
import type { Level } from '../games/game';
import { Draft } from './draft';
import type { GameEditor } from './game-editor';
import { Tools } from './tools';

/** A draft with its history, and the tools as they were left. */
export interface OpenDraft {
  readonly draft: Draft;
  readonly tools: Tools;
}

const openDrafts = new Map<string, OpenDraft>();

/** Each draft's opened lasts as long as the tab. What has been done to the draft elsewhere becomes its latest edit. */
export function openDraft(id: string, stored: Level, gameEditor: GameEditor): OpenDraft {
  const kept = openDrafts.get(id);
  if (!kept) {
    const draft = new Draft(stored);
    const opened = { draft, tools: new Tools(draft, gameEditor) };
    openDrafts.set(id, opened);
    return opened;
  }
  const { draft, tools } = kept;
  tools.end();
  // Storing a level reorders its properties, which is no edit.
  const asStored = readDrawing(stored.game, levelData(draft.level));
  if (writeLevel(asStored) !== writeLevel(stored)) draft.edit(stored);
  return kept;
}
