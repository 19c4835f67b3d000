import type { Level } from '../games/game';
import { faultsOf } from '../games/level';
import { notify } from '../store/notices';
import type { Store } from '../store/store';
import { Button } from '../ui/kit/button';
import { focusBoard } from '../ui/kit/focus';
import { useCommands, useStore, useWatched } from '../ui/kit/hooks';
import { useArrival, useScene } from '../ui/kit/page';
import { Surround } from '../ui/kit/picture';
import { shareLevel } from '../ui/play/sharing';
import { saveFile } from './exporting';
import { faultWords } from './verdict';
import { Workbench, type WorkbenchProps } from './workbench';

/** Runs `act` if the level can be played, and otherwise says why not. */
export function ifPlayable(store: Store, level: Level, act: () => void) {
  const [fault] = faultsOf(level);
  if (fault) notify(store, `Not playable yet. ${faultWords(fault)}.`);
  else act();
}

/** On an upright screen the toolbox may be out of sight, and then the tabs come first. */
const focusButtons = () =>
  [...document.querySelectorAll<HTMLElement>('.keypad button')].find(({ offsetParent }) => offsetParent)?.focus();

interface Props extends WorkbenchProps {
  onPlaytest(): void;
  /** The level has left as a file or a link. */
  onSend(): void;
}

/** The screen of a draft that is one room: a bar of what can be done with it, over the workbench. */
export function DrawingScreen({ onPlaytest, onSend, ...bench }: Props) {
  const { draft, gameEditor, ui, tools } = bench;
  const { level } = useWatched(draft.store);
  const store = useStore();
  useScene(`Editing ${level.details.title ?? 'a level'}`, ui.sceneryOf(level));
  useCommands(({ command }) => {
    if (command === 'undo' || command === 'redo') travel(command);
    else if (command === 'playtest') onPlaytest();
    else if (command !== 'menu') return false;
    else if (tools.isStroking) tools.end(true);
    else if (document.activeElement?.matches('.board')) focusButtons();
    else focusBoard();
    return true;
  });
  function travel(way: 'undo' | 'redo') {
    tools.deselect();
    draft[way]();
  }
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
        <Button icon="undo" label="Undo" disabled={!draft.canUndo} onClick={() => travel('undo')} />
        <Button icon="redo" label="Redo" disabled={!draft.canRedo} onClick={() => travel('redo')} />
        <Button once icon="save" label="Save as a file" onClick={() => send(() => saveFile(store, level, gameEditor))}>
          Save
        </Button>
        <Button
          once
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
      <Workbench {...bench} />
    </main>
  );
}
