import { useLayoutEffect } from 'preact/hooks';
import { playSound } from '../../presenter/sound';
import { FACINGS, indexAt, isOneOf, type Point } from '../../sim/grid';
import { NETWORKS } from '../../sim/reactor/things';
import { markAt, marksIn, savedChalk, saveStroke, stroke } from '../../store/chalk';
import { meansBack } from '../../store/input/input';
import type { Session } from '../../store/session';
import type { AppState } from '../../store/store';
import type { GameUiProps } from '../game-ui';
import { Button } from '../kit/button';
import { focusBoard } from '../kit/focus';
import { useCommands, useSelector, useWatched } from '../kit/hooks';
import { controlName } from '../kit/key-name';
import { capital } from '../kit/words';
import { CommandButton } from '../play/command-button';
import { putAway, reactorView, toolsOf } from './tools';
import { placeWords } from './words';

const MARKS = ['cross', 'ring', ...NETWORKS] as const;
/** The last rubs out. */
const CHOICES = [...MARKS, undefined];

const nameOf = (mark: string | undefined) => capital(mark ?? 'rub out');

function chalkIn(session: Session, state: AppState = session.store.getState()) {
  const { key } = session.context;
  return key === undefined ? toolsOf(session).getState().unsavedChalk : savedChalk(state, key);
}

/** What the inspector adds of a cell's chalk. */
export function chalkWords(session: Session, at: Point): string {
  const mark = markAt(chalkIn(session), at);
  return mark && isOneOf(MARKS, mark) ? ` Your chalk: ${mark}.` : '';
}

/** Keeps the player's marks drawn on the board, whichever tab makes them. The caller must watch the tools. */
export function useChalkOnBoard({ session, showing }: GameUiProps) {
  // A list of one is compared by what it holds, and not mark by mark.
  const [chalk] = useSelector((state) => [chalkIn(session, state)]);
  useLayoutEffect(() => {
    if (!chalk) return;
    const { level } = session.context;
    reactorView(showing)?.chalk(
      marksIn(chalk).flatMap(({ at, mark }) => (isOneOf(MARKS, mark) && indexAt(level, at) >= 0 ? { at, mark } : [])),
    );
  }, [session, showing, chalk]);
}

/** Draws the chosen mark on a cell, or rubs it out if it is there already. */
export function chalkCell(session: Session, at: Point) {
  const { store, context } = session;
  const tools = toolsOf(session);
  const { mark: chosen, unsavedChalk } = tools.getState();
  const mark = markAt(chalkIn(session), at) === chosen ? undefined : chosen;
  if (context.key === undefined) tools.setState({ unsavedChalk: { ...unsavedChalk, ...stroke(at, mark, 0) } });
  else saveStroke(store, context.key, at, mark);
  tools.setState({ spoken: `${mark ? `${capital(mark)} chalked` : 'Rubbed out'} at ${placeWords(at)}.` });
  playSound('click');
}

export const takeChalk = (session: Session) => toolsOf(session).setState({ inUse: 'chalk' });

function instructions(state: AppState): string {
  const [draw, back, on] = (['grab', 'swing-left', 'swing-right'] as const).map((each) => controlName(state, each));
  return draw
    ? `Steer to a cell. ${draw} chalks it, or rubs it out. ${back} and ${on} change the mark.`
    : 'Tap a cell to chalk it, and again to rub it out. Marks stay when you leave.';
}

/** The marks to choose from, in the place of the action bar. Directions move the cursor, and not the robot. */
export function ChalkBar({ session, showing, cursor, say, setInspecting }: GameUiProps) {
  const tools = toolsOf(session);
  const { mark } = useWatched(tools);
  const isPad = useSelector(({ device }) => device === 'gamepad');
  const howTo = useSelector(instructions);
  useLayoutEffect(() => say(howTo), [howTo]);
  useLayoutEffect(() => {
    // A tap can take the chalk while the floor shows the middle of the last pulse.
    reactorView(showing)?.showStep(undefined);
    setInspecting(false);
    focusBoard();
  }, []);

  function choose(next: typeof mark) {
    tools.setState({ mark: next, spoken: `${nameOf(next)}.` });
    focusBoard();
  }
  useCommands((press) => {
    const { command, aside } = press;
    if (meansBack(press) || command === 'work') {
      putAway(session);
      say('');
      focusBoard();
    } else if (command === 'grab') chalkCell(session, cursor ?? session.helm.at());
    else if (command.startsWith('swing'))
      choose(CHOICES.at((CHOICES.indexOf(mark) + (command === 'swing-left' ? -1 : 1)) % CHOICES.length));
    else return isOneOf(FACINGS, command) && !aside && session.store.input.dispatch({ ...press, aside: true });
    return true;
  });
  return (
    <div class="group hands chalks">
      {CHOICES.map((choice) => (
        <Button
          key={nameOf(choice)}
          class="command"
          icon={choice ? `chalk-${choice}` : 'erase'}
          sheet={choice && 'reactor'}
          pressed={choice === mark}
          onClick={() => choose(choice)}
        >
          {nameOf(choice)}
        </Button>
      ))}
      <CommandButton command="work" showsKeyOf={isPad ? 'undo' : 'menu'} icon="tick" label="Done" />
    </div>
  );
}
