import { FACINGS, samePoint } from '../../sim/grid';
import type { ReactorEvent } from '../../sim/reactor/events';
import { moveFor, type ReactorPuzzle } from '../../sim/reactor/puzzle';
import { ACTIONS } from '../../sim/reactor/things';
import { viewPlant } from '../../sim/reactor/view';
import { walkSafely } from '../../solver/reactor-walk';
import { hasLearned } from '../../store/settings';
import { controlName } from '../kit/key-name';
import { Icon } from '../kit/picture';
import { coachWalking } from '../play/coaching';
import type { GameUi } from '../play/game-ui';
import { Actions, plantOf, possibleOffers } from './actions';
import { Panel } from './panel';
import { describeCell, narrate, offerLabel, outcomeLine } from './words';

export const reactorUi: GameUi = {
  victory: 'Reactor started.',
  celebrationMs: 1300,
  Actions,
  Panel,
  Status({ session }) {
    const left = session.attempt.state[plantOf(session).shield];
    return (
      left > 0 && (
        <span class="chip">
          <Icon sheet="reactor" name="shield" label="Hot cells the shield will last" />
          {left}
        </span>
      )
    );
  },
  tap(session, at) {
    const {
      puzzle,
      attempt: { state },
    } = session;
    const here = puzzle.playerAt(state);
    if (samePoint(here, at))
      return {
        moves: possibleOffers(session)
          .slice(0, 1)
          .map(({ action }) => moveFor(action)),
      };
    const moves = walkSafely(puzzle as ReactorPuzzle, state, at);
    return moves ? { moves } : { refusal: 'No safe way there.' };
  },
  narrate: (events) => narrate(events as ReactorEvent[]),
  headline(events) {
    const text = outcomeLine(events as ReactorEvent[]);
    return text
      ? { text, kind: events.some(({ type }) => type === 'meltdown-looming') ? 'alarm' : undefined }
      : undefined;
  },
  describe: (session, at) =>
    describeCell(plantOf(session).plan, viewPlant(plantOf(session), session.attempt.state), at),
  coach(session, state) {
    const [offer] = possibleOffers(session);
    if (offer?.target?.unpowered)
      return `This ${offer.target.prop.kind} has no power. Working it would only spend a pulse.`;
    if (!hasLearned(state, 'walk'))
      return [session.context.level.details.flavour, coachWalking(state)].filter(Boolean).join('\n');
    const [layers, ahead, use] = (['swing-left', 'swing-right', 'grab'] as const).map((command) =>
      controlName(state, command),
    );
    if (layers && viewPlant(plantOf(session), session.attempt.state).terminal)
      return `${layers} changes layer, and ${ahead} looks ahead.`;
    const isNew = offer && (!hasLearned(state, 'work') || offer.action === 'activate');
    return isNew ? `Press ${use ? `${use} to ${offerLabel(offer).toLowerCase()}` : offerLabel(offer)}.` : undefined;
  },
  moveName: (move) => [...FACINGS, ...ACTIONS][move],
};
