import { drawingHash } from '../formats/save/versions';
import { draftData, editDraft } from '../store/drafts';
import type { Store } from '../store/store';
import { cellsOf } from './arranging';
import type { Draft } from './draft';
import { PAUSE_MS, QUICK_CELLS } from './settled';
import { openWork, type Work, workData } from './work';

/** Saves a draft's edits and follows those of other tabs, until it is told to stop. */
export function keepSaved(store: Store, id: string, draft: Draft): () => void {
  const save = editDraft(store, id);
  let timer: number | undefined;
  let known = draftData(store.getState(), id);
  let adopted: Work | undefined;
  function write() {
    timer = undefined;
    known = workData(draft.work);
    save(known);
  }
  function flush() {
    clearTimeout(timer);
    if (timer !== undefined) write();
  }
  const unsubscribe = draft.store.subscribe(({ work }, before) => {
    if (work === before.work) return;
    clearTimeout(timer);
    if (work === adopted) timer = undefined;
    else if (cellsOf(work) <= QUICK_CELLS) write();
    else timer = window.setTimeout(write, PAUSE_MS);
  });
  // Another tab's edit arrives here as an edit of its own, so neither tab can overwrite what it has not seen.
  const unfollow = store.subscribe(async (state) => {
    const stored = draftData(state, id);
    if (!stored || stored === known) return;
    const isSame = known && drawingHash(stored) === drawingHash(known);
    known = stored;
    if (isSame) return;
    const work = await openWork(stored);
    if (known !== stored) return;
    adopted = work;
    draft.change(work);
    adopted = undefined;
  });
  addEventListener('pagehide', flush);
  return () => {
    flush();
    unsubscribe();
    unfollow();
    removeEventListener('pagehide', flush);
  };
}
