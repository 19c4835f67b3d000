import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { titleOfLevel } from '../../games/campaign';
import type { Arrival, Level } from '../../games/game';
import { meansBack } from '../../store/input/input';
import { Replayer } from '../../store/replayer';
import { Board } from '../board';
import type { GameUi } from '../game-ui';
import { useBackToClose } from '../kit/back';
import { Button } from '../kit/button';
import { useCommands, useInterval, useWatched } from '../kit/hooks';
import { lazyPart } from '../kit/lazy-part';
import { useArrival, useScene } from '../kit/page';
import { Surround } from '../kit/picture';

const Clip = lazyPart(async () => (await import('../clip/dialog')).ClipDialog);

const STEP_MS = 240;
/** How long the end of a replay is shown before the one that follows it. */
const LINGER_MS = 1000;

interface Props {
  readonly level: Level;
  readonly arrival?: Arrival;
  readonly ui: GameUi;
  readonly letters: string;
  readonly caption?: string;
  onClose(): void;
  /** For one of a series: goes on to the next, and the buttons that move among them. */
  onEnd?(): void;
  readonly children?: ComponentChildren;
}

/** Watches moves being played, with pause and seek, and saves them as a clip. */
export function Replay({ level, arrival, ui, letters, caption = 'Replay', onClose, onEnd, children }: Props) {
  const replayer = useMemo(() => new Replayer(level, letters, arrival), [level, letters, arrival]);
  const [wantsPlay, setPlaying] = useState(true);
  const [isClipping, setClipping] = useState(false);
  useWatched(replayer.feed);
  useBackToClose(onClose);
  useScene(level.details.title, ui.sceneryOf(level));
  const { position, length, puzzle } = replayer;
  const isPlaying = wantsPlay && !isClipping && position < length;
  const hasCounted = position > 0 && puzzle.cost(replayer.moves[position - 1]) > 0;
  useInterval(() => replayer.forward(), isPlaying ? (hasCounted && ui.replayPauseMs) || STEP_MS : undefined);
  useInterval(() => onEnd?.(), onEnd && wantsPlay && !isClipping && position === length ? LINGER_MS : undefined);

  function toggle() {
    if (position === length) replayer.seek(0);
    setPlaying(!isPlaying);
  }
  function seek(to: number) {
    setPlaying(false);
    replayer.seek(to);
  }
  useCommands((press) => {
    const { command } = press;
    if (meansBack(press)) onClose();
    else if (command === 'grab') toggle();
    else if (command === 'left' || command === 'undo') seek(replayer.position - 1);
    else if (command === 'right' || command === 'redo') seek(replayer.position + 1);
    return true;
  });

  return (
    <main class="play" ref={useArrival()} tabIndex={-1}>
      <Surround place={ui.sceneryOf(level)} />
      <header class="bar">
        <Button icon="back" label="Stop watching" onClick={onClose} />
        <div class="heading">
          <small>{caption}</small>
          <h1>{titleOfLevel(level)}</h1>
        </div>
        {children}
        <Button icon="clip" label="Save a clip" onClick={() => setClipping(true)}>
          Clip
        </Button>
      </header>
      <Board
        ui={ui}
        level={level}
        puzzle={puzzle}
        feed={replayer.feed}
        helm={replayer.helm}
        attributes={{ role: 'img', 'aria-label': 'The replay', 'data-replay': position }}
      />
      <footer class="controls transport">
        <Button icon={isPlaying ? 'pause' : 'play'} label={isPlaying ? 'Pause' : 'Play'} onClick={toggle} />
        <input
          type="range"
          aria-label="Move"
          min={0}
          max={length}
          value={position}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <span class="chip">
          {position} / {length}
        </span>
      </footer>
      {isClipping && <Clip {...{ level, arrival, ui, letters }} onClose={() => setClipping(false)} />}
    </main>
  );
}
