import type { Fault } from '../../formats/input-error';
import { type Point, samePoint } from '../../sim/grid';
import type { Move } from '../../sim/puzzle';
import type { ReactorEvent } from '../../sim/reactor/events';
import { isSpraying } from '../../sim/reactor/networks';
import type { ReactorPuzzle } from '../../sim/reactor/puzzle';

/** A lengthy action of a solution: where it was done, and the events it gave. */
export interface ActionTaken {
  readonly move: Move;
  readonly at: Point;
  readonly batch: readonly ReactorEvent[];
}

export function actionsTakenIn(puzzle: ReactorPuzzle, moves: readonly Move[]): ActionTaken[] {
  const state = puzzle.start.slice();
  return moves.flatMap((move) => {
    const batch: ReactorEvent[] = [];
    return puzzle.step(state, move, batch) && puzzle.cost(move) > 0
      ? [{ move, at: puzzle.playerAt(state), batch }]
      : [];
  });
}

/** Supplies that a solution leaves alone, and sprinklers that do nothing in it. */
export function unusedProps(puzzle: ReactorPuzzle, moves: readonly Move[]): Fault[] {
  const { plant, start } = puzzle;
  const actions = actionsTakenIn(puzzle, moves);
  const events = actions.flatMap(({ batch }) => batch);
  const isSuppressing = (event: ReactorEvent) =>
    event.type === 'stepped' && event.reactions.quenched.length + event.reactions.diluted.length > 0;
  return plant.fittings.flatMap((fitting) => {
    const { prop, at } = fitting;
    if (prop.kind === 'supply' && !events.some((event) => event.type === 'took' && samePoint(event.at, at))) {
      return { at, cause: 'the solution does not use this supply' };
    }
    if (prop.kind !== 'sprinkler') return [];
    const switchesIt = (event: ReactorEvent) =>
      event.type.startsWith('spray') && 'at' in event && samePoint(event.at, at);
    // One that sprays from the start shows what it does in the first pulse.
    const telling = actions.filter(
      ({ batch }, index) => batch.some(switchesIt) || (index === 0 && isSpraying(plant, start, fitting)),
    );
    const matters = telling.some(({ batch }) =>
      batch.some((event) => isSuppressing(event) || event.type.startsWith('supply')),
    );
    return matters ? [] : { at, cause: "this sprinkler neither suppresses anything nor changes a consumer's state" };
  });
}
