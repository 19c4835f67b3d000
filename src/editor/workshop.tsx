import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { type Level, parFor, puzzleOf } from '../formats/game';
import { readDrawing } from '../formats/level';
import { parseMoves } from '../formats/moves';
import { playOut } from '../sim/puzzle';
import { saveDraft } from '../store/drafts';
import { notify } from '../store/notices';
import { elsewhere, read } from '../store/save';
import type { Face } from '../ui/play/face';
import { Replay } from '../ui/play/replay';
import { Desk, ifPlayable } from './desk';
import { Draft } from './draft';
import { type Judgement, useJudgement } from './judging';
import { withoutBlanks } from './painting';
import type { Palette } from './palette';
import { Playtest } from './playtest';
import { Tools } from './tools';

/** Up to this many cells, a level is redrawn, judged and saved within a frame. Larger ones wait for a pause in the editing. */
const QUICK_CELLS = 600;
const PAUSE_MS = 400;

/** The level as last drawn, judged and saved. */
function useSettled(id: string, draft: Draft): Level {
  const [settled, setSettled] = useState(draft.level);
  useLayoutEffect(() => {
    let timer: number | undefined;
    let known = read('draft', id)?.at;
    let adopted: Level | undefined;
    const settle = () => {
      clearTimeout(timer);
      timer = undefined;
      if (draft.level !== adopted) saveDraft(id, draft.level);
      adopted = undefined;
      known = read('draft', id)?.at;
      setSettled(draft.level);
    };
    const flush = () => timer !== undefined && settle();
    const unsubscribe = draft.store.subscribe(({ level }, { level: before }) => {
      clearTimeout(timer);
      if (level.cells.length <= QUICK_CELLS || level.width !== before.width || level.height !== before.height) settle();
      else timer = window.setTimeout(settle, PAUSE_MS);
    });
    // Another tab's edit arrives here as an edit of its own, so neither tab can overwrite what it has not seen.
    const unfollow = elsewhere.subscribe(() => {
      const stored = read('draft', id);
      if (!stored || stored.deleted || stored.at === known) return;
      known = stored.at;
      adopted = readDrawing(draft.level.game, stored.level);
      draft.edit(adopted);
    });
    addEventListener('pagehide', flush);
    return () => {
      flush();
      unsubscribe();
      unfollow();
      removeEventListener('pagehide', flush);
    };
  }, [id, draft]);
  return settled;
}

function withSolution(level: Level, solution: string, { solvability }: Judgement): Level {
  const puzzle = puzzleOf(level);
  const { cost } = playOut(puzzle, parseMoves(puzzle, solution));
  const isFewest = solvability?.result === 'solved' && solvability.fewest && solvability.cost === cost;
  return {
    ...level,
    details: withoutBlanks({
      ...level.details,
      solution,
      par: parFor(level, cost),
      fewest: isFewest || undefined,
    }),
  };
}

/** One draft: being drawn, playtested or watched. Its history lasts through all three. */
export function Workshop({ id, level, palette, face }: { id: string; level: Level; palette: Palette; face: Face }) {
  const draft = useMemo(() => new Draft(level), [level]);
  const tools = useMemo(() => new Tools(draft, palette), [draft, palette]);
  const [mode, setMode] = useState<'draw' | 'play' | { watching: string }>('draw');
  const drawn = useSettled(id, draft);
  const judgement = useJudgement(drawn);
  const draw = () => setMode('draw');
  function store(letters: string) {
    draft.edit(withSolution(draft.level, letters, judgement));
    notify('Stored as the solution and par.');
  }

  if (mode === 'play') return <Playtest level={draft.level} face={face} onLeave={draw} onStore={store} />;
  if (mode !== 'draw') return <Replay level={drawn} letters={mode.watching} onClose={draw} />;
  return (
    <Desk
      {...{ draft, drawn, palette, tools, judgement }}
      onPlaytest={() => ifPlayable(draft.level, () => setMode('play'))}
      onWatch={(watching) => setMode({ watching })}
      onStore={store}
    />
  );
}
