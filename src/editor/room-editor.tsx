import { useEffect, useState } from 'preact/hooks';
import type { Level } from '../games/game';
import { faultsOf } from '../games/level';
import { notify } from '../store/notices';
import { focusBoard } from '../ui/kit/focus';
import { useStore } from '../ui/kit/hooks';
import { Replay } from '../ui/play/replay';
import { cellsOf } from './arranging';
import { Frame, type ScreenProps } from './frame';
import { inspect } from './inspection';
import { useJudgement } from './judging';
import { usePartner } from './partner';
import { Playtest } from './playtest';
import { printOf, useProofs } from './proofs';
import { RoomBar } from './rooms/bar';
import { treasureFindings, warningOn } from './rooms/status';
import { QUICK_CELLS, useSettled } from './settled';
import { parFault, storeWin } from './stored-lines';
import { beginTrial } from './trial';
import { faultWords } from './verdict';
import { nounOf } from './work';
import { Workbench } from './workbench';

/** On an upright screen the toolbox may be out of sight, and then the tabs come first. */
const focusButtons = () =>
  [...document.querySelectorAll<HTMLElement>('.keypad button')].find(({ offsetParent }) => offsetParent)?.focus();

/** The room in hand: being drawn, playtested or watched. */
export function RoomEditor({ opened, ui }: ScreenProps) {
  const { draft, tools } = opened;
  const { work, index, level } = draft;
  const { gameEditor } = work;
  const store = useStore();
  const [mode, setMode] = useState<'draw' | 'play' | { letters: string; level: Level }>('draw');
  const now = draft.store.getState();
  const isElsewhere = (old: typeof now) => old.index !== index || old.work.rooms.length !== work.rooms.length;
  const drawn = useSettled(now, (old) => {
    const { width, height } = old.work.rooms[old.index].level as Level;
    return isElsewhere(old) || level.cells.length <= QUICK_CELLS || level.width !== width || level.height !== height;
  }).work.rooms[index].level as Level;
  const whole = inspect(useSettled(now, (old) => isElsewhere(old) || cellsOf(work) <= QUICK_CELLS).work);
  const partner = usePartner(drawn, gameEditor);
  const judgement = useJudgement(drawn, whole, index, partner.isLooking);
  const proofs = useProofs(whole, mode !== 'draw' || partner.isLooking || judgement.isThinking);
  const draw = () => setMode('draw');
  // The room can change under a playtest, as from another tab.
  const isSpoilt = mode === 'play' && faultsOf(level).length > 0;
  useEffect(() => {
    if (isSpoilt) setMode('draw');
  }, [isSpoilt]);
  /** On a large map the verdict can be an edit behind. */
  const solvability = () => (printOf(draft.level) === printOf(drawn) ? judgement.solvability : undefined);
  function storeSolution(letters: string) {
    const { level, said } = storeWin(draft.level, letters, solvability());
    draft.edit(level);
    notify(store, said);
  }
  function warning() {
    if (faultsOf(draft.level).length > 0) return undefined;
    const ofWhole = work.details && warningOn(whole, proofs);
    const ofRoom = solvability()?.result === 'unsolvable' ? 'it cannot be won' : parFault(draft.level, solvability());
    return ofWhole ?? ofRoom;
  }
  function playtest() {
    const isAlone = !work.details || !gameEditor.joinery;
    if (!isAlone && !inspect(draft.work).obstacle) return beginTrial(store, opened);
    const [fault] = faultsOf(draft.level);
    if (fault) return notify(store, `Not playable yet. ${faultWords(fault)}.`, { isLocal: true });
    if (!isAlone)
      notify(store, `Only this room is being played, as the ${nounOf(work)} has errors.`, { isLocal: true });
    setMode('play');
  }
  function stepOut() {
    if (tools.isStroking) tools.end(true);
    else if (document.activeElement?.matches('.board')) focusButtons();
    else focusBoard();
  }

  if (mode === 'play' && !isSpoilt) return <Playtest level={level} ui={ui} onLeave={draw} onStore={storeSolution} />;
  if (typeof mode === 'object') return <Replay {...mode} ui={ui} onClose={draw} />;
  return (
    <Frame {...{ opened, ui }} onPlaytest={playtest} onEscape={stepOut} warning={warning}>
      <Workbench
        {...{ draft, drawn, gameEditor, ui, tools, judgement, partner }}
        treasures={treasureFindings(opened, whole, proofs).filter(({ room }) => room === index)}
        onWatch={(letters, level = drawn) => setMode({ letters, level })}
        onStore={storeSolution}
      >
        <RoomBar {...{ opened, whole, proofs }} />
      </Workbench>
    </Frame>
  );
}
