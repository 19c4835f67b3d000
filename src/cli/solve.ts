import { parseArgs } from 'node:util';
import { type Level, puzzleOf } from '../formats/game';
import { InputError } from '../formats/input-error';
import { makeMoves } from '../formats/moves';
import { DESKTOP_BYTES } from '../solver/outcome';
import { solve } from '../solver/solve';
import { runFor } from '../solver/task';
import { numberOption, onlyFile, readLevels } from './input';
import { progressLine, say, sayJson } from './output';

interface Answer {
  readonly result: 'solved' | 'unsolvable' | 'gave-up' | 'invalid';
  readonly moves?: string;
  readonly reason?: string;
}

function answer(level: Level, label: string, seconds: number, fewest: boolean): Answer {
  const puzzle = puzzleOf(level);
  const budget = { positions: Number.POSITIVE_INFINITY, bytes: DESKTOP_BYTES };
  const progress = progressLine(label);
  // Unlike hints and par, this counts any way down, secret or not.
  const task = solve(puzzle, { budget, fewest, isGoal: (state) => puzzle.status(state) === 'won' });
  const outcome = runFor(task, seconds * 1000, progress.add)?.value;
  progress.clear();
  if (outcome?.result === 'solved') return { result: 'solved', moves: makeMoves(puzzle, outcome.moves) };
  return { result: outcome?.result ?? 'gave-up' };
}

export async function solveCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      level: { type: 'string' },
      seconds: { type: 'string', default: '30' },
      optimal: { type: 'boolean', default: false },
      json: { type: 'boolean' },
    },
  });
  const seconds = numberOption('seconds', values.seconds, (value) => value > 0, 'a number above 0');
  const levels = await readLevels(onlyFile('solve', positionals), values.level);
  let solved = 0;
  for (const { number, read } of levels) {
    const started = performance.now();
    const level = read();
    const label = `level ${number}`;
    const found: Answer =
      level instanceof InputError
        ? { result: 'invalid', reason: level.message }
        : answer(level, label, seconds, values.optimal);
    const ms = Math.round(performance.now() - started);
    if (found.result === 'solved') solved++;
    if (values.json) sayJson({ level: number, ...found, ms });
    else if (found.moves !== undefined)
      say(`${label}: solved in ${found.moves.length} moves (${ms} ms): ${found.moves}`);
    else say(`${label}: ${found.result} (${found.reason ?? `${ms} ms`})`);
  }
  if (!values.json && levels.length > 1) say(`${solved} of ${levels.length} solved`);
  return solved === levels.length ? 0 : 1;
}
