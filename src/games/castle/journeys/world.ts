import { isRope } from '../../../sim/castle/things';
import { mapResult, type Task } from '../../../solver/task';
import { checkLevel } from '../../check';
import type { Report } from '../../game';
import { CHECK_BUDGET, type GameSolver } from '../../game-solver';
import type { World } from '../../world';
import { isChamberPlan, roomProblems } from '../faults';
import { type CastleLevel, planOf } from '../game';
import { auditSpawns } from '../house-rules';
import { type Castle, looseRopesIn, treasureNamed, treasuresIn } from '../links';
import { checkJourney } from './check';
import { Outcomes } from './outcomes';
import { planJourney, routeOf } from './planner';
import { playRoute } from './route';

function* checkRoom(castle: Castle, level: CastleLevel, solver: GameSolver): Task<Report> {
  const findings = { problems: [...roomProblems(level, isRope), ...looseRopesIn(castle)(level)], warnings: [] };
  if (!isChamberPlan(planOf(level))) return yield* checkLevel(level, solver, CHECK_BUDGET, findings);
  yield* auditSpawns(level, findings);
  return { moves: 0, fewest: undefined, proved: [], ...findings };
}

/** A castle as the command line sees it: every room is open, and counts as solved. */
export function castleWorld(castle: Castle, solver: GameSolver, outcomes = new Outcomes(CHECK_BUDGET)): World {
  return {
    treasures: treasuresIn(castle).map(({ id }) => id),
    replay(route, first) {
      const { visits, batches, standing } = playRoute(castle, route, first);
      const { room, level, puzzle, state, events } = visits[visits.length - 1];
      const landings = Object.keys(standing.landings)
        .sort()
        .map((key) => [key, standing.landings[key].kind]);
      const facts = { room, ...standing, landings: Object.fromEntries(landings), visits: visits.length };
      return {
        level,
        puzzle,
        state,
        batches,
        events,
        cost: visits.reduce((sum, { letters }) => sum + letters.length, 0),
        facts,
      };
    },
    solve: (id) =>
      mapResult(planJourney(castle, outcomes, { treasure: treasureNamed(castle, id).id }), (plan) => ({
        result: plan.result,
        route: plan.result === 'solved' ? routeOf(plan.steps) : undefined,
      })),
    checkLevel: (id) => checkRoom(castle, castle.get(id) as CastleLevel, solver),
    checkJourney: (id) => checkJourney(castle, outcomes, treasureNamed(castle, id)),
  };
}
