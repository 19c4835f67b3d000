import type { ComponentChildren, HTMLAttributes } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Level } from '../games/game';
import type { Framing } from '../presenter/camera';
import { prepareSound } from '../presenter/sound';
import type { Stage } from '../presenter/stage';
import type { BoardView, HintMarks, Look } from '../presenter/view';
import type { Point } from '../sim/grid';
import type { Puzzle, PuzzleEvent, State } from '../sim/puzzle';
import type { BoardUpdate, Feed, Step } from '../store/feed';
import type { Helm } from '../store/helm';
import { settingsOf } from '../store/settings';
import type { GameUi, ShownBoard } from './game-ui';
import { type Gestures, watchGestures } from './input/gestures';
import { Button } from './kit/button';
import { useLatest, useSelector, useStore } from './kit/hooks';
import { sharedStage } from './stage';

/** The pace of a walk to a clicked cell, which hurries when long. */
const STRIDE_MS = 110;
const LONGEST_WALK_MS = 1500;
/** Room for what stands or flies over a level's edge, in cells. */
const OVERHANG = 1.25;

interface Props {
  readonly level: Level;
  readonly ui: GameUi;
  readonly puzzle: Puzzle;
  readonly feed: Feed;
  readonly look?: Partial<Look>;
  readonly framing?: Partial<Framing>;
  /** Whoever it steers is marked, and kept in view. */
  readonly helm?: Helm;
  readonly gestures?: (stage: Stage) => Omit<Gestures, 'pan' | 'zoom'>;
  /** Hears when the player pans or zooms. */
  readonly onLook?: () => void;
  readonly onShowing?: (showing: ShownBoard) => void;
  readonly attributes?: HTMLAttributes<HTMLDivElement> & Record<`data-${string}`, string | number | undefined>;
  readonly children?: ComponentChildren;
}

/** Plays a feed's updates on a view. The steps of a walk are spaced out, until anything newer arrives. */
function present(feed: Feed, stage: Stage, view: BoardView, helm: Helm | undefined) {
  let timer = 0;
  let unplayed: Step[] = [];
  let isGlimpsing = false;
  let awaitedHint: HintMarks<PuzzleEvent> | undefined;
  const follow = (state?: State, by: 'aim' | 'glide' = 'aim') => {
    if (helm) stage.camera.watch(helm.at(state));
    if (!stage.camera.fits) stage[by]();
  };
  const markSteered = () => {
    if (helm?.robot) view.steer?.(helm.who);
    follow();
  };
  const playNext = (pace: number) => {
    const step = unplayed.shift();
    if (!step) return;
    view.play(step.events, step.after);
    follow(step.after, 'glide');
    if (unplayed.length > 0) timer = window.setTimeout(playNext, pace, pace);
    else if (awaitedHint) view.hint(awaitedHint);
  };
  const onUpdate = ({ state, steps }: BoardUpdate, previous?: BoardUpdate) => {
    clearTimeout(timer);
    awaitedHint = undefined;
    // Events start from the state before them, so that is what must be on the board.
    if (previous && (isGlimpsing || unplayed.length > 0)) view.show(previous.state);
    isGlimpsing = false;
    unplayed = stage.reducedMotion && steps.length > 1 ? [] : [...steps];
    if (unplayed.length > 0) return playNext(Math.min(STRIDE_MS, LONGEST_WALK_MS / steps.length));
    view.show(state);
    follow(state);
    stage.invalidate();
  };
  onUpdate({ state: feed.getState().state, steps: [] });
  markSteered();
  const stops = [feed.subscribe(onUpdate), helm?.store.subscribe(markSteered)];
  return {
    glimpse(state: State) {
      onUpdate({ state, steps: [] });
      isGlimpsing = true;
    },
    hint(marks: HintMarks<PuzzleEvent> | undefined) {
      awaitedHint = marks;
      view.hint(unplayed.length > 0 ? undefined : marks);
    },
    takeDown() {
      clearTimeout(timer);
      for (const stop of stops) stop?.();
      view.destroy();
    },
  };
}

function watchBoard(host: HTMLElement, stage: Stage, props: () => Props) {
  function look() {
    stage.aim();
    props().onLook?.();
  }
  return watchGestures(host, () => ({
    ...props().gestures?.(stage),
    pan(across, down) {
      stage.camera.panBy(across, down);
      look();
    },
    zoom(factor, x, y) {
      const { left, top, width, height } = host.getBoundingClientRect();
      stage.camera.zoomBy(factor, x - left - width / 2, y - top - height / 2);
      look();
    },
  }));
}

/** A level on the shared stage, showing whatever its feed says. Play, replays and the editor all draw with it. */
export function Board(props: Props) {
  const { level, ui, puzzle, feed, attributes, children } = props;
  const host = useRef<HTMLDivElement>(null);
  const latest = useLatest(props);
  const store = useStore();
  const shown = useRef<{ stage: Stage; size: string; takeDown(): void } | undefined>(undefined);
  const [failures, setFailures] = useState({ count: 0, isStuck: false });
  const { outfit, reducedMotion } = useSelector(settingsOf);
  if (shown.current) shown.current.stage.reducedMotion = reducedMotion;

  useLayoutEffect(() => {
    let isCurrent = true;
    const build = async (element: HTMLElement) => {
      const stage = await sharedStage();
      const { look, framing, helm } = latest.current;
      if (!isCurrent) return;
      stage.reducedMotion = settingsOf(store.getState()).reducedMotion;
      const size = `${level.width}×${level.height}`;
      if (!shown.current) stage.mount(element);
      if (shown.current?.size !== size)
        stage.frame({ width: level.width, height: level.height, overhang: OVERHANG, ...framing });
      const view = await ui.createView(stage, level, puzzle, { outfit, ...look }, store.getState());
      if (!isCurrent) return view.destroy();
      // The old view stays up until now, so that an edit never shows an empty board.
      shown.current?.takeDown();
      const { takeDown, ...controls } = present(feed, stage, view, helm);
      shown.current = { stage, size, takeDown };
      element.dataset.ready = '';
      prepareSound();
      setFailures((old) => (old.isStuck ? { ...old, isStuck: false } : old));
      latest.current.onShowing?.({ stage, view, ...controls });
    };
    if (host.current)
      build(host.current).catch(() => isCurrent && setFailures(({ count }) => ({ count, isStuck: true })));
    return () => {
      isCurrent = false;
    };
  }, [puzzle, feed, outfit, failures.count]);

  useLayoutEffect(() => {
    let stop: (() => void) | undefined;
    sharedStage().then(
      (stage) => {
        if (host.current) stop = watchBoard(host.current, stage, () => latest.current);
      },
      () => {},
    );
    return () => {
      stop?.();
      shown.current?.takeDown();
    };
  }, [latest]);

  return (
    <div class="board-frame">
      <div class="board" ref={host} {...attributes}>
        <div class="marks">{children}</div>
      </div>
      {failures.isStuck && (
        <div class="card trouble floating" role="alert">
          <p>The pictures did not load. Check your connection; your moves are saved.</p>
          <Button
            primary
            icon="restart"
            onClick={() => (failures.count > 0 ? location.reload() : setFailures({ count: 1, isStuck: false }))}
          >
            Try again
          </Button>
        </div>
      )}
    </div>
  );
}

/** An outline on a cell, or on the rectangle between two. */
export function Mark({ at, to = at, kind }: { at: Point; to?: Point; kind: string }) {
  const style = {
    '--x': Math.min(at[0], to[0]),
    '--y': Math.min(at[1], to[1]),
    '--across': Math.abs(at[0] - to[0]) + 1,
    '--down': Math.abs(at[1] - to[1]) + 1,
  };
  return <div class={`mark ${kind}`} style={style} />;
}
