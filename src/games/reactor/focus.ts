import { type Point, samePoint } from '../../sim/grid';
import type { Move, Puzzle, State } from '../../sim/puzzle';
import type { ReactorEvent } from '../../sim/reactor/events';
import type { Focus } from '../../solver/focus';

/** What to call an action that has no prop underfoot to name it. */
function wordsFor(event: ReactorEvent): string | undefined {
  switch (event.type) {
    case 'worked':
    case 'unpowered':
      return event.what === 'door' ? 'the door' : undefined;
    case 'repaired':
      return 'a repair';
    case 'remedied':
      return `the ${event.remedy}`;
    case 'shielded':
      return 'putting on the shield';
    default:
      return undefined;
  }
}

/**
 * Where the robot stands for the first thing in a way to win that is more than a safe step: an action, or a step that
 * wears the shield. Safe steps change nothing, so every safe walk there is as good as the way's own.
 */
export function reactorFocus(puzzle: Puzzle<ReactorEvent>, from: State, way: readonly Move[]): Focus {
  const state = from.slice();
  const place = (at: Point) => (samePoint(at, puzzle.playerAt(from)) ? 'right here' : 'from the marked cell');
  for (const [after, move] of way.entries()) {
    const batch: ReactorEvent[] = [];
    if (!puzzle.step(state, move, batch)) continue;
    const at = puzzle.playerAt(state);
    if (batch.some(({ type }) => type === 'shield-worn'))
      return { at, after, words: 'a step onto the marked hot cell' };
    if (batch[0].type === 'moved') continue;
    const action = wordsFor(batch[0]);
    return { at, after, words: action && `${action}, ${place(at)}` };
  }
  return { at: puzzle.playerAt(state), after: way.length };
}
