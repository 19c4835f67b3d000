import type { Move, Puzzle } from '../sim/puzzle';
import type { Task } from './task';

const decoder = new TextDecoder('latin1');

/** The same way, less every stretch that ends in the position where it began. */
export function* cutLoops(puzzle: Puzzle, moves: readonly Move[]): Task<Move[]> {
  const state = puzzle.start.slice();
  const positions = [decoder.decode(state)];
  for (const move of moves) {
    puzzle.step(state, move);
    positions.push(decoder.decode(state));
    yield 1;
  }
  const lastSeen = new Map(positions.map((position, index) => [position, index]));
  const afterLoops = (index: number) => lastSeen.get(positions[index]) as number;
  const kept: Move[] = [];
  for (let index = afterLoops(0); index < moves.length; index = afterLoops(index + 1)) kept.push(moves[index]);
  return kept;
}
