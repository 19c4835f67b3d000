import { type Fault, InputError } from '../formats/input-error';
import { parseMoves } from '../formats/moves';
import { type Puzzle, playOut } from '../sim/puzzle';
import type { Level } from './game';

/** The ways to win that a level holds, by field. */
export function storedWins({ game, details }: Level): Map<string, string> {
  const fields = ['solution', ...(game.otherWins ?? [])];
  return new Map(Object.entries(details).filter(([field, letters]) => fields.includes(field) && letters !== undefined));
}

/** Plays one of them, and reports it unless it wins. */
export function replayStored(puzzle: Puzzle, field: string, letters: string, problems: Fault[] = []) {
  try {
    const moves = parseMoves(puzzle, letters);
    const played = playOut(puzzle, moves);
    if (puzzle.status(played.state) === 'won') return { ...played, moves };
    problems.push({ field, cause: 'it does not win' });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    problems.push({ field, cause: error.message });
  }
  return undefined;
}
