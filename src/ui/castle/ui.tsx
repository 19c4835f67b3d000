import { isClassic } from '../../formats/game';
import { facedCell, has, isHolding } from '../../sim/castle/board';
import type { CastleEvent } from '../../sim/castle/events';
import { LIGHT } from '../../sim/castle/piece-types';
import { type CastlePuzzle, GRAB, SWING_LEFT, SWING_RIGHT } from '../../sim/castle/puzzle';
import { FACINGS } from '../../sim/grid';
import type { Command } from '../../store/input/bindings';
import { haulOf } from '../../store/progress';
import type { Session } from '../../store/session';
import { hasLearned } from '../../store/settings';
import { Button } from '../kit/button';
import { useCommands } from '../kit/hooks';
import { controlName } from '../kit/key-name';
import { coachWalking } from '../play/coaching';
import { CommandButton } from '../play/command-button';
import type { GameUi, GameUiProps } from '../play/game-ui';
import { Counters } from './counters';
import { tapRoom } from './tap';
import { describeCell, narrate } from './words';

const MOVES: Partial<Record<Command, number>> = { grab: GRAB, 'swing-left': SWING_LEFT, 'swing-right': SWING_RIGHT };

function canGrab({ puzzle, attempt: { state } }: Session) {
  const { room } = puzzle as CastlePuzzle;
  return has(room, state, facedCell(room, state), LIGHT);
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
    </div>
  );
}

function Zoom({ showing }: GameUiProps) {
  function zoom(factor: number) {
    showing?.stage.camera.zoomBy(factor);
    showing?.stage.aim();
  }
  return (
    <div class="group">
      <Button icon="zoom-fit" label="Show the whole board" onClick={() => zoom(0)} />
      <Button icon="inspect" label="Zoom in" onClick={() => zoom(1.5)} />
    </div>
  );
}

export const castleUi: GameUi = {
  victory: 'Room finished.',
  celebrationMs: 800,
  Status: ({ session }) => <Counters counts={haulOf(session.attempt)} />,
  Actions: (props) => (isClassic(props.session.context.level) ? <Zoom {...props} /> : <Hands {...props} />),
  tap: tapRoom,
  narrate: (events) => narrate(events as CastleEvent[]),
  headline(events) {
    const book = (events as CastleEvent[]).find((event) => event.type === 'read');
    if (book?.text) return { kind: 'book', text: book.text };
    const isDropped = events.some(({ type }) => type === 'bumped') && events.some(({ type }) => type === 'released');
    return isDropped ? { text: 'It caught on something, and he let go.' } : undefined;
  },
  describe: ({ puzzle, attempt }, at) => describeCell(puzzle as CastlePuzzle, attempt.state, at),
  coach(session, state) {
    const { device } = state;
    const { level } = session.context;
    const { solution = 'ge' } = level.details;
    const name = (command: Command, button: string) => controlName(state, command) ?? button;
    if (!hasLearned(state, 'walk')) return coachWalking(state);
    if (isClassic(level))
      return device === 'touch' && session.attempt.history.moves === 0
        ? 'Tap a box, then a cell, to push it there.'
        : undefined;
    const holding = isHolding(session.attempt.state);
    if (!hasLearned(state, 'grab') && (holding || solution.includes('g'))) {
      if (holding) return `It goes where you go. ${controlName(state, 'grab') ?? 'The same button'} lets go.`;
      return canGrab(session)
        ? `${name('grab', 'Grab')} takes hold of it.`
        : `GameUi something light, then press ${name('grab', 'Grab')} to take hold.`;
    }
    const swings = `${name('swing-left', 'The arrows beside Let go')}${device === 'touch' ? '' : ` and ${name('swing-right', '')}`}`;
    const needsSwing =
      level.details.teaches?.some((lesson) => lesson === 'swing' || lesson === 'knock') ||
      (level.details.floor ?? 2) > 1;
    return !hasLearned(state, 'swing') && holding && needsSwing ? `${swings} swing it over your head.` : undefined;
  },
  moveName: (move) => [...FACINGS, 'grab or let go', 'swing left', 'swing right'][move],
};
