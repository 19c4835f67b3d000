import { isClassic, type Level, parFor, puzzleOf } from '../formats/game';
import { describeFault, InputError, quote } from '../formats/input-error';
import { makeMoves, parseMoves } from '../formats/moves';
import { leastPushes } from '../sim/castle/classic';
import { type Puzzle, playOut } from '../sim/puzzle';
import { idleFault, idleParts, MOST_PARTS_TRIED, searchInert, searchWithout } from './lessons';
import { type Budget, DESKTOP_BYTES } from './outcome';
import { searchFewest } from './search';
import { isPushPuzzle, solve } from './solve';
import type { Task } from './task';

export const CHECK_BUDGET: Budget = { positions: 8_000_000, bytes: DESKTOP_BYTES };

export interface Findings {
  readonly problems: string[];
  readonly warnings: string[];
}

export interface Report extends Findings {
  /** The length of the stored solution. */
  readonly moves: number;
  /** The least cost of a win, where the search could tell. */
  readonly fewest: number | undefined;
  readonly proved: string[];
}

/** Plays one of a level's stored lines, and reports it unless it wins. */
export function replayStored(puzzle: Puzzle, field: string, letters: string, problems: string[] = []) {
  try {
    const moves = parseMoves(puzzle, letters);
    const played = playOut(puzzle, moves);
    if (puzzle.status(played.state) === 'won') return { ...played, moves };
    problems.push(`${field}: it does not win`);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push(`${field}: ${error.message}`);
  }
  return undefined;
}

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
  budget: Budget,
  { problems, warnings }: Findings,
): Task<Win | undefined> {
  const { par, fewest: claimsFewest } = level.details;
  const exact = !isClassic(level) || claimsFewest === true;
  if (!exact && stored !== undefined) return { cost: stored };
  const outcome = yield* solve(puzzle, { budget, fewest: exact });
  if (outcome.result === 'unsolvable') {
    problems.push('there is no way to win');
    return undefined;
  }
  if (outcome.result !== 'solved') {
    warnings.push(
      `the search ran out of positions before finding the ${stored === undefined ? 'solution' : 'fewest moves'}`,
    );
    return { cost: stored };
  }
  const { cost } = playOut(puzzle, outcome.moves);
  if (!exact) return { cost };
  if (par !== undefined && par > parFor(level, cost)) {
    (claimsFewest ? problems : warnings).push(`par is ${par}, but ${makeMoves(puzzle, outcome.moves)} wins in ${cost}`);
  }
  return { cost, fewest: cost };
}

/** Holds a par that no win in hand has met against what can be done. */
function* checkPar(
  puzzle: Puzzle,
  par: number,
  fewest: number | undefined,
  budget: Budget,
  { problems, warnings }: Findings,
) {
  const least = fewest ?? (isPushPuzzle(puzzle) ? leastPushes(puzzle.room, puzzle.start) : 0);
  if (least > par) {
    problems.push(`par is ${par}, which cannot be reached: a win takes at least ${least}`);
    return;
  }
  const { result } = yield* searchFewest(puzzle, { budget, mostCost: par });
  if (result === 'unsolvable') problems.push(`par is ${par}, which cannot be reached`);
  if (result === 'gave-up') warnings.push(`the search ran out of positions before reaching the par of ${par}`);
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
      problems.push(`teaches: ${quote(mechanic)} is not one of ${Object.keys(level.game.mechanics).join(', ')}`);
      continue;
    }
    const shortcut = yield* searchWithout(level, mechanic, budget);
    const isNeeded = shortcut.result === 'unsolvable';
    const outcome = isNeeded ? yield* searchInert(level, mechanic, fewest, budget) : shortcut;
    if (outcome.result === 'solved') {
      const fault = isNeeded
        ? `${mechanic} does not matter, as this wins as soon with it inert`
        : `shortcut without ${mechanic}`;
      problems.push(`${fault}: ${makeMoves(puzzle, outcome.moves)}`);
    } else if (outcome.result === 'unsolvable') proved.push(mechanic);
    else warnings.push(`the search ran out of positions before proving ${mechanic}`);
  }
  return proved;
}

/** What `check` holds of a level of any game. */
export function* checkLevel(level: Level, budget = CHECK_BUDGET): Task<Report> {
  const puzzle = puzzleOf(level);
  const review = level.game.review(level);
  const findings = { problems: review.problems.map(describeFault), warnings: review.warnings.map(describeFault) };
  const { solution, par } = level.details;
  if (solution === undefined) findings.warnings.push('there is no stored solution');
  const stored = solution === undefined ? undefined : replayStored(puzzle, 'solution', solution, findings.problems);
  if (stored) findings.warnings.push(...(level.game.reviewSolution?.(puzzle, stored.moves) ?? []).map(describeFault));
  const isStoredOverPar = stored && par !== undefined && stored.cost > par;
  if (isStoredOverPar) findings.problems.push(`the solution costs ${stored.cost}, over the par of ${par}`);
  // Proofs ignore secret exits, so a win by one shows nothing about them.
  const plain = stored && !puzzle.leftInSecret(stored.state) ? stored.cost : undefined;
  const win = yield* checkWin(level, puzzle, plain, budget, findings);
  const fewest = win?.fewest;
  if (win && par !== undefined && !isStoredOverPar && (win.cost === undefined || win.cost > par))
    yield* checkPar(puzzle, par, fewest, budget, findings);
  const proved = win?.cost === undefined ? [] : yield* checkLessons(level, puzzle, fewest, budget, findings);
  if (fewest !== undefined) {
    const idle = yield* idleParts(level, fewest, proved, budget);
    findings.warnings.push(...idle.map(idleFault).map(describeFault));
    const { length } = level.game.parts(level);
    if (length > MOST_PARTS_TRIED)
      findings.warnings.push(
        `only the first ${MOST_PARTS_TRIED} of ${length} things were tried for the part they play`,
      );
  }
  return { moves: solution?.replace(/\s/g, '').length ?? 0, fewest, proved, ...findings };
}
