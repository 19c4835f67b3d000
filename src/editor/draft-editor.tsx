import { useLayoutEffect, useState } from 'preact/hooks';
import { readDrawing } from '../formats/level';
import { drawingHash } from '../formats/save/versions';
import { fingerprint, levelData } from '../formats/write-level';
import type { Level } from '../games/game';
import { faultsOf } from '../games/level';
import { draftData, editDraft } from '../store/drafts';
import { notify } from '../store/notices';
import type { GameUi } from '../ui/game-ui';
import { useStore } from '../ui/kit/hooks';
import { capital } from '../ui/kit/words';
import { Replay } from '../ui/play/replay';
import type { Draft } from './draft';
import { DrawingScreen, ifPlayable } from './drawing-screen';
import type { GameEditor } from './game-editor';
import { useJudgement } from './judging';
import type { OpenDraft } from './open-drafts';
import { usePartner } from './partner';
import { Playtest } from './playtest';
import { parFault, storeWin } from './stored-lines';

/** Up to this many cells, a level is redrawn, judged and saved within a frame. Larger ones wait for a pause in the editing. */
const QUICK_CELLS = 600;
const PAUSE_MS = 400;

/** The level as last drawn, judged and saved. */
function useSettled(id: string, draft: Draft): Level {
  const store = useStore();
  const [settled, setSettled] = useState(draft.level);
  useLayoutEffect(() => {
    let timer: number | undefined;
    const save = editDraft(store, id);
    let known = draftData(store.getState(), id);
    let adopted: Level | undefined;
    const settle = () => {
      clearTimeout(timer);
      timer = undefined;
      if (draft.level !== adopted) {
        known = levelData(draft.level);
        save(known);
      }
      adopted = undefined;
      setSettled(draft.level);
    };
    const flush = () => timer !== undefined && settle();
    const unsubscribe = draft.store.subscribe(({ level }, { level: before }) => {
      clearTimeout(timer);
      if (level.cells.length <= QUICK_CELLS || level.width !== before.width || level.height !== before.height) settle();
      else timer = window.setTimeout(settle, PAUSE_MS);
    });
    // Another tab's edit arrives here as an edit of its own, so neither tab can overwrite what it has not seen.
    const unfollow = store.subscribe((state) => {
      const stored = draftData(state, id);
      if (!stored || stored === known) return;
      const isSame = known && drawingHash(stored) === drawingHash(known);
      known = stored;
      if (isSame) return;
      adopted = readDrawing(draft.level.game, stored);
      draft.edit(adopted);
    });
    addEventListener('pagehide', flush);
    return () => {
      flush();
      unsubscribe();
      unfollow();
      removeEventListener('pagehide', flush);
    };
  }, [store, id, draft]);
  return settled;
}

/** One draft: being drawn, playtested or watched. */
export function DraftEditor({
  id,
  opened,
  gameEditor,
  ui,
}: {
  id: string;
  opened: OpenDraft;
  gameEditor: GameEditor;
  ui: GameUi;
}) {
  const { draft, tools } = opened;
  const store = useStore();
  const [mode, setMode] = useState<'draw' | 'play' | { letters: string; level: Level }>('draw');
  const drawn = useSettled(id, draft);
  const partner = usePartner(drawn, gameEditor);
  const judgement = useJudgement(drawn, gameEditor, partner.isLooking);
  const draw = () => setMode('draw');
  /** On a large map the verdict can be an edit behind. */
  const solvability = () => (fingerprint(draft.level) === fingerprint(drawn) ? judgement.solvability : undefined);
  function storeSolution(letters: string) {
    const { level, said } = storeWin(draft.level, letters, solvability());
    draft.edit(level);
    notify(store, said);
  }
  function remarkOnPar() {
    const fault = faultsOf(draft.level).length === 0 && parFault(draft.level, solvability());
    if (fault) notify(store, `${capital(fault)}.`);
  }

  if (mode === 'play') return <Playtest level={draft.level} ui={ui} onLeave={draw} onStore={storeSolution} />;
  if (mode !== 'draw') return <Replay {...mode} ui={ui} onClose={draw} />;
  return (
    <DrawingScreen
      {...{ draft, drawn, gameEditor, ui, tools, judgement, partner }}
      onPlaytest={() => ifPlayable(store, draft.level, () => setMode('play'))}
      onWatch={(letters, level = drawn) => setMode({ letters, level })}
      onStore={storeSolution}
      onSend={remarkOnPar}
    />
  );
}
