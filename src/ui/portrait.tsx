import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Level } from '../games/game';
import { nextTask } from '../games/next-task';
import { PORTRAIT_MARGIN, paintPortrait } from '../presenter/portrait';
import { settingsOf } from '../store/settings';
import type { Store } from '../store/store';
import type { GameUi } from './game-ui';
import { useStore } from './kit/hooks';
import { staged } from './staged';
import { Thumbnail } from './thumbnail';
import './portrait.css';

/** The pixels to a cell at which rooms are drawn. Below half the least, a thumbnail is as telling. */
const SIZES = [12, 24, 48, 96];

/** One is painted at a time, with a pause between, so that scrolling stays smooth. */
let queue: Promise<unknown> = Promise.resolve();

function paint(store: Store, level: Level, ui: GameUi, size: number, revealAll: boolean) {
  const { puzzle, hidePlayer } = staged(level);
  const look = { outfit: settingsOf(store.getState()).outfit, revealAll, hidePlayer };
  return paintPortrait(
    level,
    size,
    (easel) => ui.createView(easel, level, puzzle, look, store.getState()),
    puzzle.start,
  );
}

interface Props {
  readonly level: Level;
  readonly ui: GameUi;
  /** The pixels to a cell at which it is shown. */
  readonly cell: number;
  /** Whether to draw also what only its author may see. */
  readonly revealAll?: boolean;
}

/** A level at its start, filling whatever holds it. Its thumbnail stands in until that is painted. */
export function Portrait({ level, ui, cell, revealAll = false }: Props) {
  const store = useStore();
  const host = useRef<HTMLSpanElement>(null);
  const [isPainted, setPainted] = useState(false);
  const pixels = cell * devicePixelRatio;
  const size = pixels < SIZES[0] / 2 ? undefined : (SIZES.find((each) => each >= pixels * 0.9) ?? SIZES.at(-1));
  useLayoutEffect(() => {
    let isWanted = size !== undefined;
    const hang = async () => {
      const canvas = isWanted && (await paint(store, level, ui, size as number, revealAll));
      if (!canvas || !isWanted) return;
      host.current?.replaceChildren(canvas);
      setPainted(true);
      await nextTask();
    };
    setPainted(false);
    // If the pictures do not load, the thumbnail stays.
    queue = queue.then(hang).catch(() => {});
    return () => {
      isWanted = false;
      host.current?.replaceChildren();
    };
  }, [level.cells, ui.sceneryOf(level), size]);
  const inset = [level.height, level.width].map((side) => `${(-100 * PORTRAIT_MARGIN) / side}%`).join(' ');
  return (
    <span class="portrait">
      {!isPainted && <Thumbnail level={level} ui={ui} />}
      <span ref={host} style={{ inset }} />
    </span>
  );
}
