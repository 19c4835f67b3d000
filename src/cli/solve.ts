import { parseArgs } from 'node:util';
import { InputError, within } from '../formats/input-error';
import { makeMoves } from '../formats/moves';
import type { Contents } from '../games/file';
import { type Level, puzzleOf } from '../games/game';
import { loadSolver } from '../games/solvers';
import { DESKTOP_BYTES } from '../solver/outcome';
import { solve } from '../solver/solve';
import { readWorld } from './folder';
import { chooseLevels, filesAt, numberOption, onlyFile, readInput } from './input';
import { runShown, say, sayJson, startOn } from './output';
import { refuseUnwritable, writeWhole } from './writing';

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

const NO_COLLECTION = '--write takes a Sokoban collection';

/** What `--write` does with the solutions, by level number. It refuses now, and not after a long search. */
async function writerFor(file: string, contents: Contents, out: string) {
  if (!('collection' in contents)) throw new InputError(file, NO_COLLECTION);
  if (out === '') throw new InputError('--write', 'expected the name of a file');
  await refuseUnwritable(out);
  return (solutions: ReadonlyMap<number, string[]>) =>
    writeWhole(
      out,
      contents.collection.write((index) => solutions.get(index + 1) ?? []),
    );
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
      write: { type: 'string' },
      json: { type: 'boolean' },
    },
  });
  const seconds = numberOption('seconds', values.seconds, (value) => value > 0, 'a number above 0');
  const file = onlyFile('solve', positionals);
  if (values.treasure !== undefined || (await filesAt(file)).isFolder) {
    if (values.write !== undefined) throw new InputError(file, NO_COLLECTION);
    return solveJourney(file, values.treasure, seconds, values.json);
  }
  const contents = await readInput(file);
  const levels = await chooseLevels(file, contents, values.level);
  const write = values.write === undefined ? undefined : await writerFor(file, contents, values.write);
  const solutions = new Map<number, string[]>();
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
    if (found.moves !== undefined) solutions.set(number, [found.moves]);
    if (values.json) await sayJson({ level: number, ...found, ms });
    else if (found.moves !== undefined)
      await say(`${label}: solved in ${found.moves.length} moves (${ms} ms): ${found.moves}`);
    else await say(`${label}: ${found.result} (${found.reason ?? `${ms} ms`})`);
  }
  await write?.(solutions);
  if (!values.json && levels.length > 1) await say(`${solutions.size} of ${levels.length} solved`);
  return solutions.size === levels.length ? 0 : 1;
}
