import { useRef, useState } from 'preact/hooks';
import { playSound } from '../../presenter/sound';
import type { Stage } from '../../presenter/stage';
import { beside, type Direction, FACINGS, type Facing, indexAt, type Point, samePoint } from '../../sim/grid';
import type { Advisor } from '../../store/advisor';
import type { Press } from '../../store/input/input';
import type { Session } from '../../store/session';
import type { GameUi } from '../game-ui';
import { focusBoard } from '../kit/focus';
import { useCommands } from '../kit/hooks';

export const WALKER_NAMES = { player: 'him', robot: 'the robot' };

/** A value that belongs to the position on the board, and goes when that changes. */
export function useUntilNextMove<Value>({ feed }: Session) {
  const [held, hold] = useState<{ value?: Value; update?: unknown }>({});
  const set = (value: Value | undefined) => hold({ value, update: feed.getState() });
  return [held.update === feed.getState() ? held.value : undefined, set] as const;
}

interface Options {
  readonly session: Session;
  readonly ui: GameUi;
  readonly advisor: Advisor;
  onMenu(): void;
  /** Hears of every press but undo and its like, once the level is won. */
  afterWin(press: Press): void;
}

/** What keys, buttons and gestures do in any level. Each game's face adds its own actions. */
export function useSteering({ session, ui, advisor, onMenu, afterWin }: Options) {
  const { attempt, helm } = session;
  const { level } = session.context;
  const [inspecting, setInspecting] = useState(false);
  const [cursor, setCursor] = useUntilNextMove<Point>(session);
  const [picked, setPicked] = useUntilNextMove<Point>(session);
  const [said, say] = useUntilNextMove<string>(session);
  const [hasSwitched, setSwitched] = useUntilNextMove<boolean>(session);
  const pressedFor = useRef(helm.who);

  function switchOver() {
    // The control is known once it has been used both ways.
    if (helm.who === 'robot') session.learn('switch');
    helm.steer(helm.who === 'robot' ? 'player' : 'robot');
    playSound('click');
    setCursor(undefined);
    say(undefined);
    setSwitched(true);
  }

  function go(direction: Direction, { aside, repeated }: Press) {
    // A key that was held for the robot does not go on to walk him once it has fallen.
    if (repeated && pressedFor.current !== helm.who) return;
    pressedFor.current = helm.who;
    const looked = beside(cursor ?? helm.at(), direction);
    focusBoard();
    if (!aside) session.play([helm.walker.firstStep + direction]);
    else if (indexAt(level, looked) >= 0) setCursor(looked);
    session.learn(aside ? 'look' : 'walk');
  }

  useCommands((press) => {
    const { command } = press;
    const direction = FACINGS.indexOf(command as Facing);
    if (command === 'undo' || command === 'redo' || command === 'restart') {
      // A held key stops at the stairs, so that clearing a room does not leave it.
      if (command === 'undo' && press.repeated && attempt.history.done === 0) return true;
      if (session[command]()) playSound(command);
      session.learn(command);
    } else if (command === 'hint') {
      playSound('hint');
      advisor.hint();
      session.learn(command);
    } else if (command === 'menu') onMenu();
    else if (attempt.status === 'won') afterWin(press);
    else if (direction >= 0) go(direction, press);
    else if (command === 'switch' && helm.canSwitch) switchOver();
    else return false;
    return true;
  });

  const gestures = (stage: Stage) => ({
    swipe: (direction: Direction) =>
      attempt.status === 'playing' && session.store.input.dispatch({ command: FACINGS[direction] }),
    hover(x: number, y: number) {
      const at = stage.cellAt(x, y);
      if (ui.Panel && !(cursor && samePoint(cursor, at))) setCursor(indexAt(level, at) < 0 ? undefined : at);
    },
    tap(x: number, y: number) {
      const at = stage.cellAt(x, y);
      if (indexAt(level, at) < 0) return setPicked(undefined);
      if (inspecting) return setCursor(at);
      if (attempt.status !== 'playing') return;
      const { moves = [], picked: next, refusal, switches } = ui.tap(session, at, picked);
      if (switches) switchOver();
      if (session.play(moves)) session.learn('walk');
      setPicked(next);
      if (refusal) playSound('bump');
      say(refusal);
    },
  });

  return { gestures, cursor, picked, inspecting, setInspecting, said, say, hasSwitched };
}
