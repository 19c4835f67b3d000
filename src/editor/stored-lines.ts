import { withoutBlanks } from '../formats/schema';
import { type Level, parFor, puzzleOf } from '../games/game';
import { replayStored, storedWins } from '../games/stored-wins';
import type { Solvability } from '../games/verdict';
import { isSideWin } from '../sim/puzzle';
import { plural } from '../ui/kit/words';

/** How some moves win a level, if they do. */
function winOf(level: Level, letters: string | undefined) {
  const puzzle = puzzleOf(level);
  const played = letters === undefined ? undefined : replayStored(puzzle, 'moves', letters);
  return played && { cost: played.cost, sideWin: isSideWin(puzzle, played.state) ? level.game.sideWin : undefined };
}

/** Stores a win where it belongs, and says what that did. Par ignores side wins. */
export function storeWin(level: Level, letters: string, solvability?: Solvability): { level: Level; said: string } {
  const win = winOf(level, letters);
  const { details } = level;
  if (!win) return { level, said: 'Not stored: those moves do not win the level as it is now.' };
  if (win.sideWin) {
    const { field, by } = win.sideWin;
    return {
      level: { ...level, details: { ...details, [field]: letters } },
      said:
        storedWins(level).get(field) === letters
          ? `That is already the solution by ${by}.`
          : `Stored as the solution by ${by}. The main solution and par are as they were.`,
    };
  }
  const par = parFor(level, win.cost);
  const isFewest =
    solvability?.result === 'solved' && solvability.fewest
      ? solvability.cost === win.cost
      : details.fewest && details.par === par;
  const ofSolution = details.solution === letters ? 'That is already the solution.' : 'Stored as the solution.';
  const ofPar =
    details.par === par
      ? `Par stays ${par}.`
      : `Par is now ${par}${details.par === undefined ? '' : `, not ${details.par}`}.`;
  return {
    level: { ...level, details: withoutBlanks({ ...details, solution: letters, par, fewest: isFewest || undefined }) },
    said: `${ofSolution} ${ofPar}`,
  };
}

/** What its stored solution proves of a level that can be played. */
export function storedSolvability(level: Level): Extract<Solvability, { result: 'solved' }> | undefined {
  const { solution: moves = '' } = level.details;
  const win = winOf(level, level.details.solution);
  return win && !win.sideWin ? { result: 'solved', moves, cost: win.cost, fewest: false } : undefined;
}

/** What is wrong with the stored lines of a level that can be played. */
export const lineFaults = (level: Level): string[] =>
  [...storedWins(level)].flatMap(([field, letters]) => {
    const win = winOf(level, letters);
    if (!win) return `the stored ${field} no longer wins`;
    return field === 'solution' && win.sideWin ? `the stored solution leaves by ${win.sideWin.by}` : [];
  });

/** Why the par of a level that can be played is too low, or is not known to be within reach. */
export function parFault(level: Level, solvability?: Solvability): string | undefined {
  const { par, solution } = level.details;
  if (par === undefined) return undefined;
  const found = solvability?.result === 'solved' ? solvability : undefined;
  const win = winOf(level, solution);
  const stored = win?.sideWin ? undefined : win;
  const counted = (cost: number) => plural(cost, level.game.unit);
  if (solvability?.result === 'unsolvable') return `par is ${par}, but there is no way to win`;
  if (found?.fewest && found.cost > par) return `par is ${par}, but no win takes fewer than ${counted(found.cost)}`;
  if (stored && stored.cost > par) return `par is ${par}, but the stored solution takes ${counted(stored.cost)}`;
  return stored || (found && found.cost <= par) ? undefined : `par is ${par}, but no win that short has been found`;
}
