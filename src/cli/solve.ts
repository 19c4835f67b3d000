import { parseArgs } from 'node:util';
import { InputError, within } from '../formats/input-error';
import { makeMoves } from '../formats/moves';
import { type Level, puzzleOf } from '../games/game';
import { loadSolver } from '../games/solvers';
import { DESKTOP_BYTES } from '../solver/outcome';
import { solve } from '../solver/solve';
import { readWorld } from './folder';
import { filesAt, numberOption, onlyFile, readLevels } from './input';
import { runShown, say, sayJson, startOn } from './output';

interface Answer {
  readonly result: 'solved' | 'unsolvable' | 'gave-up' | 'invalid';
  readonly moves?: string;
  readonly reason?: string;
}

async function answer(level: Level, label: string, seconds: number, fewest: boolean): Promise<Answer> {
  const puzzle = puzzleOf(level);
  const budget = { positions: Number.POSITIVE_INFINITY, bytes: DESKTOP_BYTES };
  const { ownSearch } = await loadSolver(level.game.name);
  // Unlike hints and par, this counts any win, a side win too.
  const task = solve(puzzle, { budget, fewest, ownSearch, isGoal: (state) => puzzle.status(state) === 'won' });
  const outcome = await runShown(label, task, seconds * 1000);
  if (outcome?.result === 'solved') return { result: 'solved', moves: makeMoves(puzzle, outcome.moves) };
  return { result: outcome?.result ?? 'gave-up' };
}

async function solveJourney(path: string, treasure: string | undefined, seconds: number, json: boolean | undefined) {
  if (treasure === undefined) throw new InputError(path, 'this is a folder, so solve needs --treasure ID');
  const started = performance.now();
  const world = await readWorld(path);
  const task = await within(`${path}: --treasure`, () => world.solve(treasure));
  const { result = 'gave-up', route } = (await runShown(treasure, task, seconds * 1000)) ?? {};
  const ms = Math.round(performance.now() - started);
  if (json) await sayJson({ treasure, result, moves: route, ms });
  else await say(`${treasure}: ${result} (${ms} ms)${route === undefined ? '' : `: ${route}`}`);
  return result === 'solved' ? 0 : 1;
}

export async function solveCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      level: { type: 'string' },
      treasure: { type: 'string' },
      seconds: { type: 'string', default: '30' },
      optimal: { type: 'boolean', default: false },
      json: { type: 'boolean' },
    },
  });
  const seconds = numberOption('seconds', values.seconds, (value) => value > 0, 'a number above 0');
  const file = onlyFile('solve', positionals);
  if (values.treasure !== undefined || (await filesAt(file)).isFolder)
    return solveJourney(file, values.treasure, seconds, values.json);
  const levels = await readLevels(file, values.level);
  let solved = 0;
  for (const { number, read } of levels) {
    await startOn(file, number);
    const started = performance.now();
    const level = read();
    const label = `level ${number}`;
    const found: Answer =
      level instanceof InputError
        ? { result: 'invalid', reason: level.message }
        : await answer(level, label, seconds, values.optimal);
    const ms = Math.round(performance.now() - started);
    if (found.result === 'solved') solved++;
    if (values.json) await sayJson({ level: number, ...found, ms });
    else if (found.moves !== undefined)
      await say(`${label}: solved in ${found.moves.length} moves (${ms} ms): ${found.moves}`);
    else await say(`${label}: ${found.result} (${found.reason ?? `${ms} ms`})`);
  }
  if (!values.json && levels.length > 1) await say(`${solved} of ${levels.length} solved`);
  return solved === levels.length ? 0 : 1;
}
