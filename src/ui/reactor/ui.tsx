import { walkSafely } from '../../games/reactor/walk';
import { FACINGS, samePoint } from '../../sim/grid';
import type { ReactorEvent } from '../../sim/reactor/events';
import { hasTerminal } from '../../sim/reactor/pulse';
import { moveFor, type ReactorPuzzle } from '../../sim/reactor/puzzle';
import { offersOf, viewPlant } from '../../sim/reactor/view';
import type { Session } from '../../store/session';
import { hasLearned } from '../../store/settings';
import type { GameUi } from '../game-ui';
import { controlName } from '../kit/key-name';
import { Icon } from '../kit/picture';
import { coachWalking } from '../play/coaching';
import { Actions, possibleOffers } from './actions';
import { chalkCell, chalkWords, takeChalk } from './chalk';
import { describeCell } from './describe';
import { lossWords } from './explanation';
import { Panel } from './panel';
import { plantOf, toolsOf } from './tools';
import { narrate, offerLabel, outcomeLine } from './words';

/** A level's first pulse is named as one, until the player has stepped through any. */
function coachPulse(events: readonly ReactorEvent[], { store, attempt }: Session): string | undefined {
  const state = store.getState();
  if (attempt.history.cost !== 1 || hasLearned(state, 'explain') || !events.some(({ type }) => type === 'stepped'))
    return;
  return `That was one pulse: ${controlName(state, 'switch') ?? 'Explain'} steps through it.`;
}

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
    const { inUse } = toolsOf(session).getState();
    if (inUse === 'chalk' || (hasTerminal(state) && samePoint(here, at))) {
      if (inUse === 'chalk') chalkCell(session, at);
      else takeChalk(session);
      return {};
    }
    if (samePoint(here, at))
      return {
        moves: possibleOffers(session)
          .slice(0, 1)
          .map(({ action }) => moveFor(action)),
      };
    const moves = walkSafely(puzzle as ReactorPuzzle, state, at);
    return moves ? { moves } : { refusal: 'No safe way there.' };
  },
  narrate: (events: readonly ReactorEvent[], { attempt }) => lossWords(attempt) ?? narrate(events),
  headline(events: readonly ReactorEvent[], session) {
    const text = [outcomeLine(events), coachPulse(events, session)].filter(Boolean).join(' ');
    return text
      ? { text, kind: events.some(({ type }) => type === 'meltdown-looming') ? 'alarm' : undefined }
      : undefined;
  },
  describe: (session, at) =>
    describeCell(plantOf(session).plan, viewPlant(plantOf(session), session.attempt.state), at) +
    chalkWords(session, at),
  coach(session, state) {
    const [offer] = possibleOffers(session);
    if (offer?.target?.unpowered)
      return `This ${offer.target.prop.kind} has no power. Working it would only spend a pulse.`;
    if (!hasLearned(state, 'walk'))
      return [session.context.level.details.flavour, coachWalking(state)].filter(Boolean).join('\n');
    const [layers, ahead, use] = (['swing-left', 'swing-right', 'grab'] as const).map((command) =>
      controlName(state, command),
    );
    if (hasTerminal(session.attempt.state))
      return layers
        ? `${layers} changes layer, ${ahead} looks ahead, and ${use} chalks the floor.`
        : 'Chalk what you want to remember: your marks stay when you step off.';
    const isNew = offer && (!hasLearned(state, 'work') || offer.action === 'activate');
    return isNew ? `Press ${use ? `${use} to ${offerLabel(offer).toLowerCase()}` : offerLabel(offer)}.` : undefined;
  },
  moveName(move, before, session) {
    const offer = offersOf(plantOf(session), before).find(({ action }) => moveFor(action) === move);
    if (offer?.action === 'work' && hasTerminal(before)) return 'step off and on, and use terminal';
    return offer ? offerLabel(offer).toLowerCase() : FACINGS[move];
  },
};
