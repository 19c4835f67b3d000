import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { InputError, within } from '../formats/input-error';
import { refuseLargeFile } from '../formats/limits';
import type { Contents } from '../games/file';
import type { Level } from '../games/game';
import { loadSolver } from '../games/solvers';
import { isOneOf } from '../sim/grid';
import { MEASURES } from '../solver/outcome';
import { type Answer, answer, type Wishes } from './answer';
import { readWorld } from './folder';
import { chooseLevels, filesAt, isJsonFile, numberOption, onlyFile, readInput } from './input';
import { counted, runShown, say, sayJson, startOn } from './output';
import { workerSolver } from './workers';
import { refuseUnwritable, versionOf, writeWhole } from './writing';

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
const NO_SOKOBAN = '--shorten takes Sokoban levels; for others, use --optimal';

/** What `--write` does with the solutions, by level number. It refuses now, and not after a long search. */
async function writerFor(file: string, contents: Contents, out: string) {
  if (!('collection' in contents)) throw new InputError(file, NO_COLLECTION);
  if (out === '') throw new InputError('--write', 'expected the name of a file');
  if (isJsonFile(out)) throw new InputError(out, '--write makes a .sok, which would not be read from a .json file');
  await refuseUnwritable(out);
  const version = versionOf(out);
  return async (solutions: ReadonlyMap<number, string[]>) => {
    if (versionOf(out) !== version) throw new InputError(out, 'not written, since it was changed during the search');
    const text = contents.collection.write((index) => solutions.get(index + 1) ?? []);
    await within(`${out}: not written`, () => refuseLargeFile(Buffer.byteLength(text)));
    await writeWhole(out, text);
  };
}

async function answerIn(contents: Contents, level: Level | InputError, label: string, wishes: Wishes): Promise<Answer> {
  if (level instanceof InputError) return { result: 'invalid', reason: level.message };
  const { joiner } = await loadSolver(level.game.name);
  if ('pack' in contents && joiner?.hasNothingToSolve(level)) return { result: 'nothing-to-solve' };
  return answer(level, label, wishes);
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
      shorten: { type: 'string' },
      cores: { type: 'string', default: `${availableParallelism()}` },
      write: { type: 'string' },
      json: { type: 'boolean' },
    },
  });
  const seconds = numberOption('seconds', values.seconds, (value) => value > 0, 'a number above 0');
  const cores = numberOption(
    'cores',
    values.cores,
    (value) => Number.isInteger(value) && value > 0,
    'a whole number above 0',
  );
  const { shorten: shortenBy, optimal: fewest } = values;
  if (shortenBy !== undefined && !isOneOf(MEASURES, shortenBy))
    throw new InputError('--shorten', 'expected moves or pushes');
  if (shortenBy && fewest) throw new InputError('--shorten', 'an --optimal solution cannot be shortened');
  const file = onlyFile('solve', positionals);
  if (values.treasure !== undefined || (await filesAt(file)).isFolder) {
    if (values.write !== undefined) throw new InputError(file, NO_COLLECTION);
    if (shortenBy) throw new InputError(file, NO_SOKOBAN);
    return solveJourney(file, values.treasure, seconds, values.json);
  }
  const contents = await readInput(file);
  const levels = await chooseLevels(file, contents, values.level);
  const write = values.write === undefined ? undefined : await writerFor(file, contents, values.write);
  const solutions = new Map<number, string[]>();
  let wanted = 0;
  const workers = workerSolver(cores);
  for (const { number, read } of levels) {
    await startOn(file, number);
    const started = performance.now();
    const level = read();
    const label = `level ${number}`;
    if (shortenBy && !(level instanceof InputError) && !(await loadSolver(level.game.name)).ownSearch)
      throw new InputError(file, NO_SOKOBAN);
    const found = await answerIn(contents, level, label, { seconds, fewest, shortenBy, workers });
    if (found.result !== 'nothing-to-solve') wanted++;
    const ms = Math.round(performance.now() - started);
    if (found.moves !== undefined) solutions.set(number, [found.moves]);
    if (values.json) await sayJson({ level: number, ...found, ms });
    else if (found.moves !== undefined)
      await say(`${label}: solved in ${counted(found.moves.length, 'move')} (${ms} ms): ${found.moves}`);
    else await say(`${label}: ${found.result} (${found.reason ?? `${ms} ms`})`);
  }
  workers.rest();
  await write?.(solutions);
  if (!values.json && levels.length > 1) await say(`${solutions.size} of ${wanted} solved`);
  return solutions.size === wanted ? 0 : 1;
}
