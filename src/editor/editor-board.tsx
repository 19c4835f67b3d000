import { useMemo, useState } from 'preact/hooks';
import type { Level } from '../games/game';
import type { Suggestion } from '../games/suggestions';
import type { Stage } from '../presenter/stage';
import { beside, FACINGS, type Facing, thingsAt } from '../sim/grid';
import { createFeed } from '../store/feed';
import { Board, Mark } from '../ui/board';
import type { GameUi, ShownBoard } from '../ui/game-ui';
import { Button } from '../ui/kit/button';
import { useCommands, useWatched } from '../ui/kit/hooks';
import { spoken } from '../ui/kit/words';
import { staged } from '../ui/staged';
import type { GameEditor } from './game-editor';
import type { Judgement } from './judging';
import { Links, PendingEdits, Remarks, Suggested } from './overlay';
import { playedDetailsOf } from './painting';
import type { Tools } from './tools';

const RIGHT_BUTTON = 2;

interface Props {
  readonly level: Level;
  /** The level that the board shows: the same, except for a moment on a large map. */
  readonly drawn: Level;
  readonly gameEditor: GameEditor;
  readonly ui: GameUi;
  readonly tools: Tools;
  readonly judgement: Judgement;
  readonly suggestions: readonly Suggestion[];
}

/** The board being drawn on, with the game's own presenter. */
export function EditorBoard({ level, drawn, gameEditor, ui, tools, judgement, suggestions }: Props) {
  const { tool, brush, cursor, selection } = useWatched(tools.store);
  // Typing a title changes the level but not its picture.
  const { puzzle, hidePlayer } = useMemo(
    () => staged(drawn),
    [drawn.cells, playedDetailsOf(drawn), ui.sceneryOf(drawn)],
  );
  const feed = useMemo(() => createFeed(puzzle.start), [puzzle]);
  const links = useMemo(() => <Links level={drawn} gameEditor={gameEditor} />, [drawn, gameEditor]);
  const [showing, setShowing] = useState<ShownBoard>();

  useCommands(({ command }) => {
    const direction = FACINGS.indexOf(command as Facing);
    const { cursor: at } = tools.store.getState();
    if (command === 'swing-left' || command === 'swing-right') {
      const index = gameEditor.brushes.findIndex(({ thing }) => thing === brush) + (command === 'swing-left' ? -1 : 1);
      tools.chooseBrush(gameEditor.brushes.at(index % gameEditor.brushes.length)?.thing ?? brush);
      return true;
    }
    if (document.activeElement?.matches('button, a, input, select, summary')) return false;
    if (direction >= 0) {
      tools.moveTo(beside(at, direction));
      showing?.stage.camera.follow(tools.store.getState().cursor);
      showing?.stage.aim();
    } else if (command !== 'grab') return false;
    else if (tools.isStroking) tools.end();
    else {
      tools.begin(at);
      // A rectangle or a selection stays open until the next press.
      if (tool === 'paint' || tool === 'erase') tools.end();
    }
    return true;
  });

  const gestures = (on: Stage) => ({
    stroke: {
      start: (x: number, y: number, button: number) =>
        tools.begin(on.cellAt(x, y), button === RIGHT_BUTTON ? 'erase' : undefined),
      move: (x: number, y: number) => tools.isStroking && tools.moveTo(on.cellAt(x, y)),
      end: (cancelled: boolean) => tools.end(cancelled),
    },
  });
  function advance() {
    const state = feed.getState().state.slice();
    gameEditor.advance?.(puzzle, state);
    feed.setState({ state });
  }

  return (
    <div class="easel">
      <Board
        ui={ui}
        level={drawn}
        puzzle={puzzle}
        feed={feed}
        look={{ revealAll: true, hidePlayer }}
        gestures={gestures}
        onShowing={setShowing}
        attributes={{
          role: 'application',
          tabIndex: 0,
          autofocus: true,
          'aria-label': 'Drawing board. Arrow keys move the cursor, Space uses the tool, Q and E change the brush.',
        }}
      >
        {links}
        <PendingEdits level={level} drawn={drawn} gameEditor={gameEditor} />
        <Remarks remarks={judgement.remarks} />
        <Suggested {...{ suggestions, level, gameEditor }} />
        {selection && <Mark at={selection.from} to={selection.to} kind="selected" />}
        <Mark at={cursor} kind="cursor" />
      </Board>
      {gameEditor.advance && (
        <div class="row clock">
          <Button icon="pulse" label="Let one pulse pass" disabled={judgement.faults.length > 0} onClick={advance} />
          <Button icon="restart" label="Back to the start" onClick={() => feed.setState({ state: puzzle.start })} />
        </div>
      )}
      <p class="unseen" aria-live="polite">
        {thingsAt(level, cursor)
          .map(({ kind }) => spoken(kind))
          .join(', ') || 'floor'}{' '}
        at {cursor.join(', ')}
      </p>
    </div>
  );
}
