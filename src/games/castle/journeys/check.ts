import { type Fault, InputError } from '../../../formats/input-error';
import type { Treasure } from '../../../sim/castle/things';
import type { Task } from '../../../solver/task';
import type { JourneyReport } from '../../world';
import type { CastleLevel } from '../game';
import type { Castle } from '../links';
import { type Outcomes, outcomeOf } from './outcomes';
import { CROSSINGS, planJourney, routeOf } from './planner';
import { playRoute, type Visit } from './route';

/** Whether a room's own solution would have done as well as the moves of this visit. */
function isOrdinary({ level, puzzle, letters }: Visit, treasure: string): boolean {
  const { solution } = level.details;
  if (solution === undefined) return false;
  const [leg, ordinary] = [letters, solution].map((moves) => outcomeOf(puzzle, moves));
  if (leg.found.includes(treasure)) return ordinary.found.includes(treasure);
  return JSON.stringify(leg.departure) === JSON.stringify(ordinary.departure);
}

function faultOfRoute(castle: Castle, route: string, treasure: string): Fault | undefined {
  try {
    const { treasures } = playRoute(castle, route).standing;
    return treasures.includes(treasure) ? undefined : { field: 'solution', cause: 'it does not reach the treasure' };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { field: 'solution', cause: error.message };
  }
}

/** What `check` holds of a treasure. */
export function* checkJourney(
  castle: Castle,
  outcomes: Outcomes,
  { id: treasure, room, solution: stored }: Treasure & { room: string },
): Task<JourneyReport> {
  const storedFault = stored === undefined ? undefined : faultOfRoute(castle, stored, treasure);
  const problems = storedFault ? [storedFault] : [];
  const warnings: Fault[] = [];
  const plan = yield* planJourney(castle, outcomes, { treasure });
  const visits = plan.result === 'solved' ? plan.visits : undefined;
  const solution = plan.result === 'solved' ? routeOf(plan.steps) : storedFault ? undefined : stored;
  const isOutOfReach = plan.result === 'unsolvable';
  if (isOutOfReach) problems.push({ cause: 'it is out of reach' });
  else if (visits === undefined)
    warnings.push({ cause: 'the search ran out of positions before finding the fewest visits' });
  if (plan.result === 'gave-up' && stored === undefined)
    problems.push({ cause: 'no route was found, and none is stored' });
  if (solution === undefined) return { visits, needs: [], solution, legs: [], isOutOfReach, problems, warnings };

  const plain = yield* outcomes.of(castle.get(room) as CastleLevel, {});
  if (plain.outcomes.some(({ found }) => found.includes(treasure)))
    problems.push({ cause: 'it can be had in one visit, without power' });
  const made = playRoute(castle, solution).visits.filter(({ letters }) => letters !== '');
  const legs = made.map(({ room, arrival, letters }) => ({ room, arrival, letters }));
  for (const visit of made.filter((each) => isOrdinary(each, treasure)))
    warnings.push({ cause: `the leg in ${visit.room} is only that room’s ordinary solution` });
  const needs: string[] = [];
  for (const without of CROSSINGS) {
    const { result } = yield* planJourney(castle, outcomes, { treasure, without });
    if (result === 'unsolvable') needs.push(without);
    if (result === 'gave-up')
      warnings.push({ cause: `the search ran out of positions before telling whether it needs a ${without}` });
  }
  return { visits, needs, solution, legs, isOutOfReach, problems, warnings };
}
