import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { playSound } from '../../presenter/sound';
import type { Stage } from '../../presenter/stage';
import { beside, FACINGS, type Facing, indexAt, type Point, samePoint } from '../../sim/grid';
import { Advisor } from '../../store/advisor';
import { dispatch, type Press } from '../../store/input/commands';
import type { Session } from '../../store/session';
import { learn, settings } from '../../store/settings';
import { Board, Mark, type Showing } from '../board';
import { Button } from '../kit/button';
import { steerMenus } from '../kit/focus';
import { useAfter, useCommands, useStore } from '../kit/hooks';
import { useArrival } from '../kit/page';
import { Icon, Surround } from '../kit/picture';
import { plural } from '../kit/words';
import { musicOf } from '../stage';
import { CommandButton } from './command-button';
import type { Face, FaceProps } from './face';
import { Finished } from './finished';
import { Message, type Remark } from './message';
import { goOnward } from './onward';

/** Big enough to tap. A board that does not fit at this size is panned. */
const LEAST_CELL = 22;
const LEAVING_MS = 350;

export interface TableProps {
  readonly session: Session;
  readonly face: Face;
  onMenu(): void;
  onWatch(letters: string): void;
  /** In the editor's playtest, these stand in for the menu button and for the way onward. */
  readonly playtest?: { readonly leave: ComponentChildren; readonly won: ComponentChildren };
}

/** What belongs to one frame of the feed, and goes with it. */
function useUntilNextMove<Value>(session: Session) {
  const [held, hold] = useState<{ value?: Value; frame?: unknown }>({});
  const set = (value: Value | undefined) => hold({ value, frame: session.feed.getState() });
  return [held.frame === session.feed.getState() ? held.value : undefined, set] as const;
}

/** A level being played: its bar, board, message and controls. */
export function Table({ session, face, onMenu, onWatch, playtest }: TableProps) {
  const { venue, puzzle, attempt, feed, spawn } = session;
  const { level } = venue;
  const { steps } = useStore(feed);
  const advisor = useMemo(() => new Advisor(session), [session]);
  const { advice } = useStore(advisor.store);
  const [showing, setShowing] = useState<Showing>();
  const [inspecting, setInspecting] = useState(false);
  const [cursor, setCursor] = useUntilNextMove<Point>(session);
  const [picked, setPicked] = useUntilNextMove<Point>(session);
  const [said, setSaid] = useUntilNextMove<Remark>(session);
  const { status, history } = attempt;
  const events = steps.flatMap((step) => step.events);

  useLayoutEffect(() => () => advisor.close(), [advisor]);
  useLayoutEffect(() => {
    showing?.view.hint('focus' in advice ? advice : undefined);
    if (advice.kind === 'lost') playSound('lost');
  }, [advice, showing]);

  const passesThrough =
    venue.key?.startsWith('castle/') && (status === 'left' || (status === 'won' && spawn !== undefined));
  const hasLeft = useAfter(Boolean(passesThrough), LEAVING_MS);
  const showsCard = useAfter(status === 'won' && !passesThrough, settings().reducedMotion ? 0 : face.celebrationMs);
  useEffect(() => {
    if (hasLeft) goOnward(session);
  }, [hasLeft, session]);

  function look(facing: Facing) {
    const next = beside(cursor ?? puzzle.playerAt(attempt.state), FACINGS.indexOf(facing));
    if (indexAt(level, next) >= 0) setCursor(next);
  }

  function obey(press: Press): boolean {
    const { command, aside, repeated } = press;
    const facing = FACINGS.find((each) => each === command);
    if (command === 'undo' || command === 'redo' || command === 'restart') {
      if (session[command]()) playSound(command);
    } else if (command === 'menu') onMenu();
    else if (command === 'hint') {
      playSound('hint');
      advisor.hint();
    } else if (attempt.status === 'won') {
      // An eager press need not wait for the card.
      if (command === 'grab' && !showsCard && !playtest) goOnward(session);
      else if (showsCard && !repeated) steerMenus(press);
      return true;
    } else if (!facing) return false;
    else if (aside) look(facing);
    else {
      if (document.activeElement?.matches('button')) screen.current?.querySelector<HTMLElement>('.board')?.focus();
      session.play([FACINGS.indexOf(facing)]);
    }
    learn(facing ? 'walk' : command);
    return true;
  }
  useCommands(obey);

  const gestures = (stage: Stage) => ({
    swipe: (direction: number) => attempt.status === 'playing' && dispatch({ command: FACINGS[direction] }),
    hover(x: number, y: number) {
      const at = stage.cellAt(x, y);
      if (face.Panel && !(cursor && samePoint(cursor, at))) setCursor(indexAt(level, at) < 0 ? undefined : at);
    },
    tap(x: number, y: number) {
      const at = stage.cellAt(x, y);
      if (indexAt(level, at) < 0) return setPicked(undefined);
      if (inspecting) return setCursor(at);
      if (attempt.status !== 'playing') return;
      const { moves = [], picked: next, refusal } = face.tap(session, at, picked);
      if (session.play(moves)) learn('walk');
      setPicked(next);
      if (refusal) {
        playSound('bump');
        setSaid({ text: refusal });
      }
    },
  });

  const screen = useArrival();
  const faceProps: FaceProps = {
    session,
    showing,
    cursor,
    inspecting,
    setInspecting,
    say: (text) => setSaid({ text }),
  };
  const ended: Remark | undefined =
    status === 'lost' || (status === 'left' && !passesThrough)
      ? { kind: 'alarm', text: `${face.narrate(events.slice(-1))} Undo or restart to go on.` }
      : undefined;
  const [x, y] = cursor ?? puzzle.playerAt(attempt.state);
  const where = `Column ${x + 1}, row ${y + 1}.`;
  const { par } = level.details;
  return (
    <main class={`play ${level.game.name}`} ref={screen} tabIndex={-1}>
      <Surround place={musicOf(level)} />
      <header class="bar">
        {playtest?.leave ?? <Button icon="menu" label="Menu" onClick={onMenu} />}
        <div class="heading">
          <small>{venue.caption}</small>
          <h1>{level.details.title ?? 'Untitled'}</h1>
        </div>
        <face.Status {...faceProps} />
        <span
          class="chip score"
          role="img"
          aria-label={`${plural(history.cost, face.unit)}${par === undefined ? '' : `, par ${par}`}`}
        >
          <Icon name={face.unit === 'move' ? 'moves' : 'pulse'} />
          <strong>{history.cost}</strong>
          {par !== undefined && <small>par {par}</small>}
        </span>
      </header>
      <Board
        level={level}
        puzzle={puzzle}
        feed={feed}
        follows
        framing={{ leastCell: LEAST_CELL }}
        gestures={gestures}
        onShowing={setShowing}
        attributes={{
          role: 'application',
          tabIndex: 0,
          autofocus: true,
          'aria-label': `Board, ${level.width} by ${level.height}. Arrow keys move; with Shift they read the board cell by cell.`,
          'data-level': venue.id,
          'data-status': status,
          'data-moves': history.moves,
          'data-events': events.map(({ type }) => type).join(' '),
        }}
      >
        {cursor && <Mark at={cursor} kind="cursor" />}
        {picked && <Mark at={picked} kind="picked" />}
      </Board>
      {face.Panel && <face.Panel {...faceProps} />}
      <Message session={session} advisor={advisor} face={face} remark={ended ?? said ?? face.headline(events)} />
      <footer class="controls" inert={showsCard}>
        <div class="group">
          <CommandButton command="undo" label="Undo" idle={history.done === 0} />
          <CommandButton command="redo" label="Redo" idle={history.done === history.length} />
          <CommandButton command="restart" label="Restart" idle={history.moves === 0} />
          <CommandButton command="hint" label="Hint" />
        </div>
        <face.Actions {...faceProps} />
      </footer>
      <p class="unseen" aria-live="polite" data-narration>
        {cursor ? `${face.describe(session, cursor)} ${where}` : `${face.narrate(events)} ${where}`}
      </p>
      {showsCard && (
        <Finished session={session} face={face} onWatch={() => onWatch(attempt.turns.join(''))}>
          {playtest?.won}
        </Finished>
      )}
    </main>
  );
}
