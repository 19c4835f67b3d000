import { titleOfLevel } from '../../games/campaign';
import type { Advisor } from '../../store/advisor';
import type { Session } from '../../store/session';
import { hasLearned } from '../../store/settings';
import type { AppState } from '../../store/store';
import type { GameUi } from '../game-ui';
import { useSelector, useWatched } from '../kit/hooks';
import { controlName } from '../kit/key-name';
import { lazyPart } from '../kit/lazy-part';
import { coachLooking } from './coaching';
import { Flavour } from './flavour';
import { type Remark, Strip } from './strip';

/** After this many moves with no undo or hint ever used, each is mentioned. */
const MOVES_BEFORE = { undo: 25, hint: 70 };
const MOVES_OF_COACHING = 12;
/** For this long, how to see the rest of a board comes before the game's own coaching. */
const MOVES_OF_LOOKING = 5;

const AdviceStrip = lazyPart(async () => (await import('./advice')).AdviceStrip);

function idleRemark(session: Session, ui: GameUi, state: AppState, isCropped: boolean): Remark | undefined {
  const { attempt, context } = session;
  if (attempt.status !== 'playing') return undefined;
  const aside = ui.aside?.(session, state);
  if (aside && attempt.history.moves === 0) return { text: aside };
  if (session.hasLostPause && attempt.history.length === 0)
    return { text: 'An update has changed this level since you paused, so it starts afresh.' };
  const looking = isCropped && hasLearned(state, 'walk') && !hasLearned(state, 'look') && coachLooking(state);
  const coaching = (attempt.history.moves < MOVES_OF_LOOKING && looking) || ui.coach?.(session, state);
  if (coaching) return { kind: 'coach', text: coaching };
  for (const [command, moves] of Object.entries(MOVES_BEFORE) as ['undo' | 'hint', number][]) {
    const press = controlName(state, command) ?? (command === 'undo' ? 'Undo' : 'Hint');
    const does = command === 'undo' ? 'takes back any move' : 'gives a gentle hint';
    const sinceDue = attempt.history.moves - moves;
    if (sinceDue > 0 && sinceDue < MOVES_OF_COACHING && !hasLearned(state, command))
      return { kind: 'coach', text: `${press} ${does}.` };
  }
  if (looking) return { kind: 'coach', text: looking };
  const flavour = aside ?? ui.flavour?.(context.level, state) ?? context.level.details.flavour;
  return flavour ? { kind: 'flavour', text: flavour } : undefined;
}

/** The strip under the board: a hint if one was asked for, else what the last move had to say, else any coaching. */
export function Message({
  session,
  advisor,
  ui,
  remark,
  isCropped,
}: {
  session: Session;
  advisor: Advisor;
  ui: GameUi;
  remark: Remark | undefined;
  /** Whether some of the board is out of view. */
  isCropped: boolean;
}) {
  const idle = useSelector((state) => idleRemark(session, ui, state, isCropped));
  const { advice } = useWatched(advisor.store);
  const shown = remark ?? idle;
  // A preview stays for many moves, so what has happened on the way is shown above it.
  const isShown = advice.kind === 'none' || (advice.kind === 'preview' && remark);
  return (
    <div class="message" role="status">
      {isShown &&
        shown &&
        (shown.kind === 'flavour' ? (
          <Flavour key={shown.text} title={titleOfLevel(session.context.level)} text={shown.text} />
        ) : (
          <Strip key={shown.text} {...shown} />
        ))}
      {advice.kind !== 'none' && <AdviceStrip {...{ session, advisor, ui }} />}
    </div>
  );
}
