import * as z from 'zod/mini';
import type { Fault } from '../../formats/input-error';
import { type Details, levelSchema } from '../../formats/level-format';
import type { CastleEvent } from '../../sim/castle/events';
import type { RoomPlan, Thing } from '../../sim/castle/things';
import { ClassicPuzzle } from '../../sim/classic/puzzle';
import { findAll, pointAt } from '../../sim/grid';
import { roomFaults } from '../castle/faults';
import { ROOM_GAME } from '../castle/game';
import type { Game } from '../game';
import { lurdOf, parseLurd, pushesIn } from './lurd';

export interface ClassicDetails extends Details {
  readonly rules: 'classic';
}

export const CLASSIC_KINDS = ['outside', 'wall', 'goal', 'box', 'player'];

/** A file may name any of the castle's things, so that one which does not belong is reported on its cell. */
const strangersIn = (plan: RoomPlan): Fault[] =>
  plan.cells.flatMap((things, index) => {
    const stranger = things.find(({ kind }) => !CLASSIC_KINDS.includes(kind));
    return stranger ? { at: pointAt(plan, index), cause: `a classic room has no ${stranger.kind}` } : [];
  });

function problemsOf(plan: RoomPlan): Fault[] {
  const boxes = findAll(plan, 'box').length;
  const goals = findAll(plan, 'goal').length;
  if (boxes === 0) return [{ cause: 'there is no box' }];
  return boxes > goals ? [{ cause: `there are more boxes (${boxes}) than goals (${goals})` }] : [];
}

export const classic: Game<Thing, ClassicDetails, CastleEvent> = {
  ...ROOM_GAME,
  name: 'classic',
  secondScore: { unit: 'push', of: (puzzle, letters) => pushesIn(lurdOf(puzzle, letters)) },
  schema: levelSchema({ rules: { rules: z.literal('classic') } }),
  playedDetails: () => ['classic', undefined, []],
  faults: (level) => [...strangersIn(level), ...roomFaults(level)],
  review: (level) => ({ problems: problemsOf(level), warnings: [] }),
  createPuzzle: (level) => new ClassicPuzzle(level),
  parseMoves: parseLurd,
};
