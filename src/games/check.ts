import { quote } from '../formats/input-error';
import { makeMoves } from '../formats/moves';
import { type Puzzle, playOut } from '../sim/puzzle';
import { BROWSER_BYTES, type Budget } from '../solver/outcome';
import { searchFewest } from '../solver/search';
import { type SolveQuery, solve } from '../solver/solve';
import type { Task } from '../solver/task';
import { type Findings, type Level, parFor, partsOf, puzzleOf, type Report } from './game';
import { CHECK_BUDGET, type GameSolver } from './game-solver';
import { idleFault, idleParts, MOST_PARTS_TRIED, searchInert, searchWithout } from './lessons';
import { replayStored } from './stored-wins';

/** A position of a game's own search takes about as long as this many others. */
const OWN_SEARCH_COST = 8;

/** The cost of the best win in hand, and the least there is, as far as each is known. */
interface Win {
  readonly cost?: number;
  readonly fewest?: number;
}

/** Searches for a win, the cheapest where that is worth its time. It gives nothing if there is proved to be none. */
function* checkWin(
  level: Level,
  puzzle: Puzzle,
  stored: number | undefined,
  query: SolveQuery,
  { problems, warnings }: Findings,
): Task<Win | undefined> {
  const { par, fewest: claimsFewest } = level.details;
  const exact = !query.ownSearch || claimsFewest === true;
  if (!exact && stored !== undefined) return { cost: stored };
  const budget = exact ? query.budget : { positions: query.budget.positions / OWN_SEARCH_COST, bytes: BROWSER_BYTES };
  const outcome = yield* solve(puzzle, { ...query, budget, fewest: exact });
  if (outcome.result === 'unsolvable') {
    problems.push({ cause: 'there is no way to win' });
    return undefined;
  }
  if (outcome.result !== 'solved') {
    warnings.push({
      cause: `the search ran out of positions before finding the ${stored === undefined ? 'solution' : 'fewest moves'}`,
    });
    return { cost: stored };
  }
  const { cost } = playOut(puzzle, outcome.moves);
  if (!exact) return { cost };
  if (par !== undefined && par > parFor(level, cost)) {
    (claimsFewest ? problems : warnings).push({
      cause: `par is ${par}, but ${makeMoves(puzzle, outcome.moves)} wins in ${cost}`,
    });
  }
  return { cost, fewest: cost };
}

/** Holds a par that no win in hand has met against what can be done. */
function* checkPar(
  puzzle: Puzzle,
  par: number,
  fewest: number | undefined,
  { budget, ownSearch }: SolveQuery,
  { problems, warnings }: Findings,
) {
  const least = fewest ?? ownSearch?.leastCost(puzzle) ?? 0;
  if (least > par) {
    problems.push({ cause: `par is ${par}, which cannot be reached: a win takes at least ${least}` });
    return;
  }
  const { result } = yield* searchFewest(puzzle, { budget, mostCost: par });
  if (result === 'unsolvable') problems.push({ cause: `par is ${par}, which cannot be reached` });
  if (result === 'gave-up')
    warnings.push({ cause: `the search ran out of positions before reaching the par of ${par}` });
}

function* checkLessons(
  level: Level,
  puzzle: Puzzle,
  fewest: number | undefined,
  budget: Budget,
  { problems, warnings }: Findings,
) {
  const proved: string[] = [];
  for (const mechanic of level.details.teaches ?? []) {
    if (!Object.hasOwn(level.game.mechanics, mechanic)) {
      problems.push({
        field: 'teaches',
        cause: `${quote(mechanic)} is not one of ${Object.keys(level.game.mechanics).join(', ')}`,
      });
      continue;
    }
    const shortcut = yield* searchWithout(level, mechanic, budget);
    const isNeeded = shortcut.result === 'unsolvable';
    const outcome = isNeeded ? yield* searchInert(level, mechanic, fewest, budget) : shortcut;
    if (outcome.result === 'solved') {
      const fault = isNeeded
        ? `${mechanic} does not matter, as this wins as soon with it inert`
        : `shortcut without ${mechanic}`;
      problems.push({ cause: `${fault}: ${makeMoves(puzzle, outcome.moves)}` });
    } else if (outcome.result === 'unsolvable') proved.push(mechanic);
    else warnings.push({ cause: `the search ran out of positions before proving ${mechanic}` });
  }
  return proved;
}

/** What `check` holds of a level of any game, and then what its own game's house rules do. */
export function* checkLevel(
  level: Level,
  solver: GameSolver,
  budget = CHECK_BUDGET,
  findings = level.game.review(level),
): Task<Report> {
  const puzzle = puzzleOf(level);
  const query = { budget, ownSearch: solver.ownSearch };
  const { solution, par } = level.details;
  if (solution === undefined) findings.warnings.push({ cause: 'there is no stored solution' });
  const stored = solution === undefined ? undefined : replayStored(puzzle, 'solution', solution, findings.problems);
  if (stored) findings.warnings.push(...(level.game.reviewSolution?.(puzzle, stored.moves) ?? []));
  const isStoredOverPar = stored && par !== undefined && stored.cost > par;
  if (isStoredOverPar) findings.problems.push({ cause: `the solution costs ${stored.cost}, over the par of ${par}` });
  // Proofs ignore side wins, so one of those shows nothing about them.
  const plain = stored && puzzle.isGoal(stored.state) ? stored.cost : undefined;
  const win = yield* checkWin(level, puzzle, plain, query, findings);
  const fewest = win?.fewest;
  if (win && par !== undefined && !isStoredOverPar && (win.cost === undefined || win.cost > par))
    yield* checkPar(puzzle, par, fewest, query, findings);
  const proved = win?.cost === undefined ? [] : yield* checkLessons(level, puzzle, fewest, budget, findings);
  if (fewest !== undefined) {
    const idle = yield* idleParts(level, fewest, proved, budget);
    findings.warnings.push(...idle.map(idleFault));
    const { length } = partsOf(level);
    if (length > MOST_PARTS_TRIED)
      findings.warnings.push({
        cause: `only the first ${MOST_PARTS_TRIED} of ${length} things were tried for the part they play`,
      });
  }
  if (solver.audit) yield* solver.audit(level, findings);
  return { moves: solution?.replace(/\s/g, '').length ?? 0, fewest, proved, ...findings };
}
