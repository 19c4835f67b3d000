import { isClassic, type Level, parFor, puzzleOf } from '../formats/game';
import { describeFault, InputError, quote } from '../formats/input-error';
import { makeMoves, parseMoves } from '../formats/moves';
import { type Puzzle, playOut } from '../sim/puzzle';
import { idleFault, idleParts, searchWithout } from './lessons';
import { type Budget, DESKTOP_BYTES } from './outcome';
import { solve } from './solve';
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

/** Searches for the cheapest win, and holds the stored solution and par against it. */
function* checkPar(
  level: Level,
  puzzle: Puzzle,
  stored: number | undefined,
  budget: Budget,
  { problems, warnings }: Findings,
) {
  const { par, fewest: claimsFewest } = level.details;
  if (par !== undefined && stored !== undefined && stored > par)
    problems.push(`the solution costs ${stored}, over the par of ${par}`);
  const exact = !isClassic(level) || claimsFewest === true;
  if (!exact && stored !== undefined) return undefined;
  const outcome = yield* solve(puzzle, { budget, fewest: exact });
  if (outcome.result !== 'solved') {
    if (outcome.result === 'unsolvable') problems.push('there is no way to win');
    else
      warnings.push(
        `the search ran out of positions before finding the ${stored === undefined ? 'solution' : 'fewest moves'}`,
      );
    return undefined;
  }
  if (!exact) return undefined;
  const least = playOut(puzzle, outcome.moves).cost;
  if (par !== undefined && par > parFor(level, least)) {
    (claimsFewest ? problems : warnings).push(
      `par is ${par}, but ${makeMoves(puzzle, outcome.moves)} wins in ${least}`,
    );
  }
  return least;
}

function* checkLessons(level: Level, puzzle: Puzzle, budget: Budget, { problems, warnings }: Findings) {
  const proved: string[] = [];
  for (const mechanic of level.details.teaches ?? []) {
    if (!Object.hasOwn(level.game.mechanics, mechanic)) {
      problems.push(`teaches: ${quote(mechanic)} is not one of ${Object.keys(level.game.mechanics).join(', ')}`);
      continue;
    }
    const outcome = yield* searchWithout(level, mechanic, budget);
    if (outcome.result === 'solved') problems.push(`shortcut without ${mechanic}: ${makeMoves(puzzle, outcome.moves)}`);
    else if (outcome.result === 'unsolvable') proved.push(mechanic);
    else warnings.push(`the search ran out of positions before proving ${mechanic}`);
  }
  return proved;
}

/** What `check` holds of a level of any game. */
export function* checkLevel(level: Level, budget = CHECK_BUDGET): Task<Report> {
  const puzzle = puzzleOf(level);
  const review = level.game.review(level);
  const findings = { problems: review.problems.map(describeFault), warnings: review.warnings.map(describeFault) };
  const { solution } = level.details;
  if (solution === undefined) findings.warnings.push('there is no stored solution');
  const stored = solution === undefined ? undefined : replayStored(puzzle, 'solution', solution, findings.problems);
  if (stored) findings.warnings.push(...(level.game.reviewSolution?.(puzzle, stored.moves) ?? []).map(describeFault));
  const fewest = yield* checkPar(level, puzzle, stored?.cost, budget, findings);
  const proved = stored || fewest !== undefined ? yield* checkLessons(level, puzzle, budget, findings) : [];
  if (fewest !== undefined) {
    const idle = yield* idleParts(level, fewest, proved, budget);
    findings.warnings.push(...idle.map(idleFault).map(describeFault));
  }
  return { moves: solution?.replace(/\s/g, '').length ?? 0, fewest, proved, ...findings };
}
