import { parseMoves } from '../../formats/moves';
import type { Who } from '../../solver/walks';
import { type Advisor, offersRetreat } from '../../store/advisor';
import type { Session } from '../../store/session';
import { hasLearned } from '../../store/settings';
import type { AppState } from '../../store/store';
import type { GameUi } from '../game-ui';
import { Button } from '../kit/button';
import { useSelector, useWatched } from '../kit/hooks';
import { controlName } from '../kit/key-name';
import { Icon } from '../kit/picture';
import { NAMES } from './steering';

/** After this many moves with no undo or hint ever used, each is mentioned. */
const MOVES_BEFORE = { undo: 25, hint: 70 };
const MOVES_OF_COACHING = 12;

export interface Remark {
  readonly text: string;
  readonly kind?: 'book' | 'alarm' | 'coach' | 'flavour' | 'hint';
}

/** Moves in words, with whose they are where there are two to steer. */
function listMoves({ puzzle, helm }: Session, ui: GameUi, letters: string): string {
  const moves = parseMoves(puzzle, letters);
  const words = moves.map((move, index) => {
    const who = helm.whoMakes(move);
    const isSwitch = index > 0 && who !== helm.whoMakes(moves[index - 1]);
    return `${isSwitch ? `switch to ${NAMES[who]}, ` : ''}${ui.moveName(move)}`;
  });
  return `Next${forWhom(helm.robot && helm.whoMakes(moves[0]))}: ${words.join(', ')}.`;
}

const forWhom = (who: Who | undefined) => (who ? `, for ${NAMES[who]}` : '');

function adviceRemark({ store }: Advisor, session: Session, ui: GameUi): Remark | undefined {
  const { advice } = store.getState();
  const { context } = session;
  switch (advice.kind) {
    case 'nudge':
      return { kind: 'hint', text: context.level.details.nudge ?? '' };
    case 'thinking':
      return { kind: 'hint', text: 'Thinking…' };
    case 'focus': {
      const what =
        advice.words ??
        ui
          .describe(session, advice.focus)
          .replace(/[:.].*/, '')
          .toLowerCase();
      return { kind: 'hint', text: `This matters next${forWhom(advice.who)}: ${what}. Ask again to see the moves.` };
    }
    case 'preview':
      return { kind: 'hint', text: listMoves(session, ui, advice.letters) };
    case 'lost':
      return {
        kind: 'alarm',
        text: ui.lostWords?.(context.level) ?? 'There is no way to win from here.',
      };
    case 'no-way-on':
      return { kind: 'hint', text: 'The way on cannot be reached from here. To ask about a treasure, open the menu.' };
    case 'astray':
      return { kind: 'alarm', text: 'From here he can no longer do what this visit is for.' };
    case 'directions':
      return { kind: 'hint', text: advice.text };
    case 'unknown':
      return { kind: 'hint', text: 'The search could not tell whether this can still be won.' };
    case 'failed':
      return { kind: 'alarm', text: 'The hint search stopped. Ask again to restart it.' };
    default:
      return undefined;
  }
}

function idleRemark(session: Session, ui: GameUi, state: AppState): Remark | undefined {
  const { attempt, context } = session;
  if (attempt.status !== 'playing') return undefined;
  const aside = ui.aside?.(session, state);
  if (aside && attempt.history.moves === 0) return { text: aside };
  const coaching = ui.coach?.(session, state);
  if (coaching) return { kind: 'coach', text: coaching };
  if (session.hasLostPause && attempt.history.length === 0)
    return { text: 'An update has changed this level since you paused, so it starts afresh.' };
  for (const [command, moves] of Object.entries(MOVES_BEFORE) as ['undo' | 'hint', number][]) {
    const press = controlName(state, command) ?? (command === 'undo' ? 'Undo' : 'Hint');
    const does = command === 'undo' ? 'takes back any move' : 'gives a gentle hint';
    const sinceDue = attempt.history.moves - moves;
    if (sinceDue > 0 && sinceDue < MOVES_OF_COACHING && !hasLearned(state, command))
      return { kind: 'coach', text: `${press} ${does}.` };
  }
  const flavour = aside ?? ui.flavour?.(context.level, state) ?? context.level.details.flavour;
  return flavour ? { kind: 'flavour', text: flavour } : undefined;
}

/** The strip under the board: a hint if one was asked for, else what the last move had to say, else any coaching. */
export function Message({
  session,
  advisor,
  ui,
  remark,
}: {
  session: Session;
  advisor: Advisor;
  ui: GameUi;
  remark: Remark | undefined;
}) {
  const hintKey = useSelector((state) => controlName(state, 'hint'));
  const idle = useSelector((state) => idleRemark(session, ui, state));
  const { advice } = useWatched(advisor.store);
  const shown = adviceRemark(advisor, session, ui) ?? remark ?? idle;
  const canRetreat = offersRetreat(advice) && session.attempt.history.moves > 0;
  return (
    <div class="message" role="status">
      {shown && (
        <div class={`remark ${shown.kind ?? ''}`} key={shown.text}>
          {shown.kind === 'hint' && <Icon name="hint" />}
          {shown.kind === 'alarm' && <Icon name="warning" />}
          {shown.kind === 'book' && <Icon name="book" sheet="things" />}
          <p>{shown.text}</p>
          {advice.kind === 'directions' &&
            advice.actions.map((action, index) => (
              <Button key={action.label} onClick={() => advisor.act(action)}>
                {action.label} {index === 0 && hintKey && <kbd>{hintKey}</kbd>}
              </Button>
            ))}
          {canRetreat && (
            <Button icon="undo" onClick={() => advisor.retreat()}>
              Undo to safety {hintKey && <kbd>{hintKey}</kbd>}
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
