import type { ComponentChildren } from 'preact';
import { notify } from '../store/notices';
import type { GameUi } from '../ui/game-ui';
import { Button } from '../ui/kit/button';
import { useCommands, useStore } from '../ui/kit/hooks';
import { useArrival, useScene } from '../ui/kit/page';
import { Surround } from '../ui/kit/picture';
import { capital } from '../ui/kit/words';
import { titleOfRoom } from './draft-room';
import { saveFile, share } from './exporting';
import type { OpenDraft } from './open-drafts';

export interface ScreenProps {
  readonly opened: OpenDraft;
  readonly ui: GameUi;
}

interface Props extends ScreenProps {
  onPlaytest(): void;
  onEscape(): void;
  /** What to warn of when the draft leaves as a file or a link. */
  warning?(): string | undefined;
  readonly children: ComponentChildren;
}

/** Every screen of a draft: a bar of what can be done with the whole of it, over whatever is being looked at. */
export function Frame({ opened, ui, onPlaytest, onEscape, warning, children }: Props) {
  const { draft, tools, view } = opened;
  const { details, rooms } = draft.work;
  const store = useStore();
  const isInRoom = details !== undefined && !view.getState().isOverview;
  const title = details ? details.title : titleOfRoom(draft.room);
  const level = draft.room.level ?? rooms.find((room) => room.level)?.level;
  const scenery = level ? ui.sceneryOf(level) : 'floor-1';
  useScene(`Editing ${title ?? 'a level'}`, scenery);
  useCommands(({ command }) => {
    if (command === 'undo' || command === 'redo') travel(command);
    else if (command === 'playtest') onPlaytest();
    else if (command === 'menu') onEscape();
    else return false;
    return true;
  });
  function travel(way: 'undo' | 'redo') {
    tools.deselect();
    draft[way]();
  }
  function warn() {
    const words = warning?.();
    if (words) notify(store, `${capital(words)}.`, { isLocal: true });
  }
  function save() {
    saveFile(store, draft.work);
    warn();
  }

  return (
    <main class="editor" ref={useArrival()} tabIndex={-1}>
      <Surround place={scenery} />
      <header class="bar">
        {isInRoom ? (
          <Button icon="back" label="Back to all rooms" onClick={() => view.setState({ isOverview: true })} />
        ) : (
          <Button icon="back" label="My levels" to="editor/levels" />
        )}
        <h1>{title ?? 'Untitled'}</h1>
        <Button icon="undo" label="Undo" disabled={!draft.canUndo} onClick={() => travel('undo')} />
        <Button icon="redo" label="Redo" disabled={!draft.canRedo} onClick={() => travel('redo')} />
        <Button once icon="save" label="Save as a file" onClick={save}>
          Save
        </Button>
        <Button once icon="share" label="Share" onClick={() => share(store, opened) && warn()}>
          Share
        </Button>
        <Button primary icon="play" label="Playtest" onClick={onPlaytest}>
          Playtest
        </Button>
      </header>
      {children}
    </main>
  );
}
