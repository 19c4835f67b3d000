import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Level } from '../games/game';
import type { Leg } from '../games/world';
import type { Point } from '../sim/grid';
import { Draft } from './draft';
import { Tools } from './tools';
import { openWork, type Work, workData } from './work';

/** How a draft of many rooms is being looked at. */
export interface View {
  /** Whether the rooms are shown together, or one is on the workbench. */
  readonly isOverview: boolean;
  /** How many lie side by side, once that has been chosen. */
  readonly columns?: number;
  /** The visits of a route that is being watched, each with its room. */
  readonly route?: readonly (Leg & { readonly level: Level; readonly name: string })[];
}

/** A draft with its history, and the tools and view as they were left. */
export interface OpenDraft {
  readonly address: string;
  readonly draft: Draft;
  readonly tools: Tools;
  readonly view: StoreApi<View>;
}

/** Puts a room on the workbench, with the cursor on a cell of it and that cell's form open. */
export function visit({ draft, tools, view }: OpenDraft, room: number, at?: Point) {
  draft.turnTo(room);
  view.setState({ isOverview: false });
  if (!at || !draft.room.level) return;
  tools.moveTo(at);
  tools.store.setState({ panel: 'cell' });
}

const openDrafts = new Map<string, OpenDraft>();

const textOf = (work: Work) => JSON.stringify(workData(work));

/** A draft stays open as long as the tab. What has been done to it elsewhere becomes its latest edit. */
export async function openDraft(id: string, data: unknown): Promise<OpenDraft> {
  const kept = openDrafts.get(id);
  kept?.tools.end();
  if (kept && textOf(kept.draft.work) === JSON.stringify(data)) return kept;
  const stored = await openWork(data);
  if (kept?.draft.work.game !== stored.game) {
    const draft = new Draft(stored);
    const view = createStore<View>(() => ({ isOverview: stored.details !== undefined }));
    const opened = { address: `editor/${id}`, draft, tools: new Tools(draft, stored.gameEditor), view };
    openDrafts.set(id, opened);
    return opened;
  }
  // Storing a level reorders its properties, which is no edit.
  if (textOf(await openWork(workData(kept.draft.work))) !== textOf(stored)) kept.draft.change(stored);
  return kept;
}
