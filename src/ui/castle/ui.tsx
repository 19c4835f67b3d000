import { castleOf } from '../../games/castle/campaign';
import { type CastleLevel, floorOf } from '../../games/castle/game';
import { facedCell, findPiece, has, holdsTower, isHolding } from '../../sim/castle/board';
import type { CastleEvent } from '../../sim/castle/events';
import { countersOf } from '../../sim/castle/food';
import { LIGHT, TOWER } from '../../sim/castle/piece-types';
import { type CastlePuzzle, GRAB, SWING_LEFT, SWING_RIGHT } from '../../sim/castle/puzzle';
import { findAll } from '../../sim/grid';
import { isPowered } from '../../store/castle/standing';
import type { Command } from '../../store/input/bindings';
import type { Session } from '../../store/session';
import { hasLearned, settingsOf } from '../../store/settings';
import type { GameUi, GameUiProps } from '../game-ui';
import { useCommands, useSelector } from '../kit/hooks';
import { controlName } from '../kit/key-name';
import { lazyPart } from '../kit/lazy-part';
import { capital } from '../kit/words';
import { coachWalking } from '../play/coaching';
import { CommandButton } from '../play/command-button';
import { describeArrival } from './arrival-words';
import { isAwake, wakingMusic } from './awake';
import { Counters } from './counters';
import { dailyResult } from './daily-result';
import { hardRoomsOf } from './hard-rooms';
import { loadRoomsBelow, neighboursOf } from './neighbours';
import { loadRoomView, ROOM_UI } from './room-ui';
import { tapInRoom } from './tap';
import { TreasureBanner } from './treasure-banner';
import { explanation, whyStuck } from './words';

const MOVES: Partial<Record<Command, number>> = { grab: GRAB, 'swing-left': SWING_LEFT, 'swing-right': SWING_RIGHT };

function canGrab({ puzzle, attempt: { state } }: Session) {
  const { room } = puzzle as CastlePuzzle;
  return has(room, state, facedCell(room, state), LIGHT | TOWER);
}

/** It shows who is next. */
function SwitchButton({ session: { helm } }: { session: Session }) {
  const { outfit } = useSelector(settingsOf);
  const next =
    helm.who === 'robot'
      ? { label: 'Strongman', sheet: `hero-${outfit}`, icon: 'stand-down' }
      : { label: 'Robot', sheet: 'things', icon: 'robot' };
  return <CommandButton command="switch" class="switch" idle={!helm.canSwitch} {...next} />;
}

function Hands({ session }: GameUiProps) {
  const holding = isHolding(session.attempt.state);
  useCommands(({ command }) => {
    const move = MOVES[command];
    if (move === undefined || session.attempt.status !== 'playing') return false;
    const wasHolding = isHolding(session.attempt.state);
    if (session.play([move]) && wasHolding) session.learn(move === GRAB ? 'grab' : 'swing');
    return true;
  });
  return (
    <div class="group hands">
      <CommandButton command="swing-left" label={holding ? 'Swing left' : 'Turn left'} />
      <CommandButton
        command="grab"
        label={holding ? 'Let go' : 'Grab'}
        idle={!canGrab(session)}
        class={holding ? 'primary' : ''}
      />
      <CommandButton command="swing-right" label={holding ? 'Swing right' : 'Turn right'} />
      {session.helm.robot && <SwitchButton session={session} />}
    </div>
  );
}

const Haul = ({ session: { puzzle, attempt } }: { session: Session }) => (
  <Counters counts={countersOf((puzzle as CastlePuzzle).room, attempt.state)} />
);

export const castleUi: GameUi = {
  ...ROOM_UI,
  async createView(stage, level: CastleLevel, { room }: CastlePuzzle, look, state) {
    const [createRoomView] = await Promise.all([loadRoomView(), loadRoomsBelow(level)]);
    const neighbours = neighboursOf(level, state);
    const powered = isAwake(level, state);
    return createRoomView(stage, room, {
      ...look,
      floor: floorOf(level),
      hardRooms: hardRoomsOf(castleOf(level)),
      neighbours,
      powered,
    });
  },
  sceneryOf: (level) => `floor-${floorOf(level)}`,
  musicOf: wakingMusic,
  Status: Haul,
  Actions: Hands,
  Banner: TreasureBanner,
  MenuExtras: lazyPart(async () => (await import('./visit-menu')).VisitMenu),
  WinFacts: Haul,
  winText: dailyResult,
  tap: tapInRoom,
  aside: describeArrival,
  flavour: (level: CastleLevel, state) =>
    isPowered(state, castleOf(level)) ? level.details.poweredFlavour : undefined,
  sideVictory: 'A secret way on!',
  lostWords: (level) =>
    findAll(level, 'secret-door').length > 0 ? 'The main stairs cannot be reached from here.' : undefined,
  headline(events: readonly CastleEvent[], { puzzle, attempt }) {
    const book = events.find((event) => event.type === 'read');
    if (book?.text) return { kind: 'book', text: book.text };
    const stuck = whyStuck(puzzle as CastlePuzzle, attempt.state);
    const reason = events.map((event) => explanation(event, stuck)).find(Boolean);
    if (reason) return { text: `${capital(reason)}.` };
    const isDropped = events.some(({ type }) => type === 'bumped') && events.some(({ type }) => type === 'released');
    return isDropped ? { text: 'It caught on something, and he let go.' } : undefined;
  },
  coach(session, state) {
    const { device } = state;
    const { level } = session.context;
    const { solution } = level.details;
    const name = (command: Command, button: string) => controlName(state, command) ?? button;
    if (!hasLearned(state, 'walk')) return coachWalking(state);
    const { helm, puzzle, attempt } = session;
    if (!hasLearned(state, 'switch') && helm.canSwitch)
      return helm.who === 'robot'
        ? `Now the robot walks. ${name('switch', 'The same button')} switches back.`
        : `${name('switch', 'The Robot button')} switches to the robot.`;
    const holding = isHolding(attempt.state);
    const { room } = puzzle as CastlePuzzle;
    const mayNeedGrab = () => solution?.includes('g') ?? findPiece(room, attempt.state, LIGHT | TOWER) >= 0;
    if (!hasLearned(state, 'grab') && (holding || mayNeedGrab())) {
      if (holding) return `It goes where you go. ${controlName(state, 'grab') ?? 'The same button'} lets go.`;
      return canGrab(session)
        ? `${name('grab', 'Grab')} takes hold of it.`
        : `Face something light, then press ${name('grab', 'Grab')} to take hold.`;
    }
    const swings = `${name('swing-left', 'The arrows beside Let go')}${device === 'touch' ? '' : ` and ${name('swing-right', '')}`}`;
    const needsSwing =
      level.details.teaches?.some((lesson) => lesson === 'swing' || lesson === 'knock') ||
      ((level as CastleLevel).details.floor ?? 2) > 1;
    const canSwing = holding && !holdsTower(room, attempt.state);
    return !hasLearned(state, 'swing') && canSwing && needsSwing ? `${swings} swing it to your side.` : undefined;
  },
};
