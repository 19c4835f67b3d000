import { walkSafely } from '../../games/reactor/walk';
import { FACINGS, samePoint } from '../../sim/grid';
import type { ReactorEvent } from '../../sim/reactor/events';
import { moveFor, type ReactorPuzzle } from '../../sim/reactor/puzzle';
import { offersOf, viewPlant } from '../../sim/reactor/view';
import { hasLearned } from '../../store/settings';
import type { GameUi } from '../game-ui';
import { controlName } from '../kit/key-name';
import { Icon } from '../kit/picture';
import { coachWalking } from '../play/coaching';
import { Actions, plantOf, possibleOffers } from './actions';
import { Panel } from './panel';
import { describeCell, narrate, offerLabel, outcomeLine } from './words';

export const reactorUi: GameUi = {
  createView: async (stage, _, { plant }: ReactorPuzzle, look) =>
    (await import('../../presenter/reactor')).createPlantView(stage, plant, look),
  sceneryOf: () => 'reactor',
  inks: {
    floor: '#93a8c2',
    wall: '#2d3760',
    water: '#45c2ff',
    fuel: '#ff6f91',
    heat: '#ff7a2e',
    piece: '#eef3fa',
    reactor: '#3fe8c8',
    player: '#f2b632',
  },
  scoreIcon: 'pulse',
  replayPauseMs: 900,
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
  narrate,
  headline(events: readonly ReactorEvent[]) {
    const text = outcomeLine(events);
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
  moveName(move, before, session) {
    const offer = offersOf(plantOf(session), before).find(({ action }) => moveFor(action) === move);
    return offer ? offerLabel(offer).toLowerCase() : FACINGS[move];
  },
};
