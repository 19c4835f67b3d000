import { useLayoutEffect } from 'preact/hooks';
import { meansBack } from '../../store/input/input';
import type { GameUiProps } from '../game-ui';
import { focusBoard } from '../kit/focus';
import { useCommands, useWatched } from '../kit/hooks';
import { capital, plural } from '../kit/words';
import { CommandButton } from '../play/command-button';
import { useFraming } from '../play/framing';
import { explanationOf, type WordedCause } from './explanation';
import { usePointing } from './pointing';
import { putAway, reactorView, toolsOf } from './tools';
import { placeWords } from './words';

const TURNS: Record<string, number> = {
  left: -1,
  up: -1,
  'swing-left': -1,
  right: 1,
  down: 1,
  'swing-right': 1,
  grab: 1,
};

function opened(causes: readonly WordedCause[], page: number) {
  const { text, cells } = causes[page];
  const others = cells.length > 1 ? `, and ${plural(cells.length - 1, 'more cell')}` : '';
  return {
    causes,
    page,
    spoken: `${page + 1} of ${causes.length}. ${text} ${capital(placeWords(cells[0]))}${others}.`,
  };
}

/** Opens the last pulse at its first cause. */
export function beginExplanation({ session, say }: GameUiProps) {
  const causes = explanationOf(session.attempt);
  if (causes.length === 0) return say('There has been no pulse yet. Each action but walking causes one.');
  toolsOf(session).setState({ inUse: 'explanation', ...opened(causes, 0) });
  session.learn('explain');
  say('The last pulse, cause by cause. This takes no time.');
  focusBoard();
}

/** Steps through the last pulse, in the place of the action bar. */
export function ExplanationBar({ session, showing, say }: GameUiProps) {
  const tools = toolsOf(session);
  const { causes, page } = useWatched(tools);
  const cause: WordedCause | undefined = causes[page];
  usePointing(showing, cause?.cells);
  useFraming(showing, cause?.cells[0]);
  useLayoutEffect(() => {
    if (cause) reactorView(showing)?.showStep(cause);
  }, [showing, cause]);

  function close() {
    reactorView(showing)?.showStep(undefined);
    putAway(session);
    say('');
    focusBoard();
  }
  useCommands((press) => {
    const { command, aside, repeated } = press;
    const next = page + (aside ? Number.NaN : TURNS[command]);
    if (meansBack(press) || command === 'switch' || (command === 'grab' && next === causes.length)) close();
    else if (causes[next] && !repeated) tools.setState(opened(causes, next));
    else return !Number.isNaN(next);
    return true;
  });
  return (
    <div class="group hands">
      <CommandButton command="swing-left" icon="back" label="Earlier" idle={page === 0} />
      <CommandButton command="swing-right" icon="play" label="Next" idle={page === causes.length - 1} class="primary" />
      <CommandButton command="switch" icon="tick" label="Done" />
    </div>
  );
}
