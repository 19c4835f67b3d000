import type { Level } from '../games/game';
import { faultsOf } from '../games/level';
import { notify } from '../store/notices';
import type { Store } from '../store/store';
import type { GameUi } from '../ui/game-ui';
import { Button } from '../ui/kit/button';
import { focusBoard } from '../ui/kit/focus';
import { useCommands, useStore, useWatched } from '../ui/kit/hooks';
import { useArrival, useScene } from '../ui/kit/page';
import { Surround } from '../ui/kit/picture';
import { shareLevel } from '../ui/play/sharing';
import type { Draft } from './draft';
import { EditorBoard } from './editor-board';
import { saveFile } from './exporting';
import type { GameEditor } from './game-editor';
import type { Judgement } from './judging';
import { CellPanel, LevelPanel, ShapePanel, Toolbox } from './panels';
import type { Tools } from './tools';
import { faultWords, Verdict } from './verdict';

/** Runs `act` if the level can be played, and otherwise says why not. */
export function ifPlayable(store: Store, level: Level, act: () => void) {
  const [fault] = faultsOf(level);
  if (fault) notify(store, `Not playable yet. ${faultWords(fault)}.`);
  else act();
}

interface Props {
  readonly draft: Draft;
  readonly drawn: Level;
  readonly gameEditor: GameEditor;
  readonly ui: GameUi;
  readonly tools: Tools;
  readonly judgement: Judgement;
  onPlaytest(): void;
  onWatch(letters: string): void;
  onStore(letters: string): void;
  /** The level has left as a file or a link. */
  onSend(): void;
}

/** The editor's screen: tools, board and forms. */
export function DrawingScreen({
  draft,
  drawn,
  gameEditor,
  ui,
  tools,
  judgement,
  onPlaytest,
  onWatch,
  onStore,
  onSend,
}: Props) {
  const { level } = useWatched(draft.store);
  const store = useStore();
  const panel = { draft, gameEditor, tools };
  useScene(`Editing ${level.details.title ?? 'a level'}`, ui.sceneryOf(level));
  useCommands(({ command }) => {
    if (command === 'undo' || command === 'redo') {
      tools.choose(tools.store.getState().tool);
      draft[command]();
    } else if (command === 'playtest') onPlaytest();
    else if (command !== 'menu') return false;
    else if (tools.isStroking) tools.end(true);
    else if (document.activeElement?.matches('.board')) document.querySelector<HTMLElement>('.tools button')?.focus();
    else focusBoard();
    return true;
  });
  function send(how: () => void) {
    how();
    onSend();
  }

  return (
    <main class="editor" ref={useArrival()} tabIndex={-1}>
      <Surround place={ui.sceneryOf(level)} />
      <header class="bar">
        <Button icon="back" label="My levels" to="editor/levels" />
        <h1>{level.details.title ?? 'Untitled'}</h1>
        <Button icon="undo" label="Undo" disabled={!draft.canUndo} onClick={() => draft.undo()} />
        <Button icon="redo" label="Redo" disabled={!draft.canRedo} onClick={() => draft.redo()} />
        <Button icon="save" label="Save as a file" onClick={() => send(() => saveFile(store, level, gameEditor))}>
          Save
        </Button>
        <Button
          icon="share"
          label="Share"
          onClick={() => ifPlayable(store, level, () => send(() => shareLevel(store, level)))}
        >
          Share
        </Button>
        <Button primary icon="play" label="Playtest" onClick={onPlaytest}>
          Playtest
        </Button>
      </header>
      <Toolbox {...panel} />
      <EditorBoard ui={ui} level={level} drawn={drawn} gameEditor={gameEditor} tools={tools} judgement={judgement} />
      <aside class="forms" aria-label="Properties">
        <Verdict
          level={level}
          judgement={judgement}
          onWatch={onWatch}
          onStore={onStore}
          onVisit={(at) => tools.moveTo(at)}
        />
        <CellPanel {...panel} />
        <ShapePanel {...panel} />
        <LevelPanel {...panel} />
      </aside>
    </main>
  );
}
