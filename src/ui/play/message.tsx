import { parseMoves } from '../../formats/moves';
import { type Advisor, offersRetreat } from '../../store/advisor';
import type { Session } from '../../store/session';
import { hasLearned } from '../../store/settings';
import type { AppState } from '../../store/store';
import type { GameUi } from '../game-ui';
import { Button } from '../kit/button';
import { useSelector, useWatched } from '../kit/hooks';
import { controlName } from '../kit/key-name';
import { Icon } from '../kit/picture';

/** After this many moves with no undo or hint ever used, each is mentioned. */
const MOVES_BEFORE = { undo: 25, hint: 70 };
const MOVES_OF_COACHING = 12;

export interface Remark {
  readonly text: string;
  readonly kind?: 'book' | 'alarm' | 'coach' | 'flavour' | 'hint';
}

function adviceRemark({ store }: Advisor, session: Session, ui: GameUi): Remark | undefined {
  const { advice } = store.getState();
  const { context, puzzle } = session;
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
      return { kind: 'hint', text: `This matters next: ${what}. Ask again to see the moves.` };
    }
    case 'preview':
      return { kind: 'hint', text: `Next: ${parseMoves(puzzle, advice.letters).map(ui.moveName).join(', ')}.` };
    case 'lost':
      return {
        kind: 'alarm',
        text: ui.lostWords?.(context.level) ?? 'There is no way to win from here.',
      };
    case 'no-way-down':
      return { kind: 'hint', text: 'No stairs down can be reached from here. To ask about a treasure, open the menu.' };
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
  const flavour = aside ?? context.level.details.flavour;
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
