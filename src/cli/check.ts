import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { describeFault, type Fault, InputError, quote, within } from '../formats/input-error';
import { checkLevel } from '../games/check';
import type { Findings, Game, Level, Report } from '../games/game';
import { GAMES } from '../games/registry';
import { loadSolver } from '../games/solvers';
import type { JourneyReport, World } from '../games/world';
import { type Filed, joinable, readFolder } from './folder';
import { filesAt, readLevels } from './input';
import { complain, runShown, say, sayJson, startOn } from './output';

interface Candidate {
  readonly id: string;
  readonly game: Game;
  readonly level: Level | InputError;
}

/** A file's levels, each built only when its turn comes. */
async function* candidatesIn(file: string): AsyncGenerator<Candidate> {
  const levels = await readLevels(file);
  const { name } = parse(file);
  for (const { number, game, read } of levels) {
    if (levels.length > 1) await startOn(file, number);
    const level = read();
    const id =
      levels.length > 1 ? `${name}#${number}` : ((level instanceof InputError ? undefined : level.details.id) ?? name);
    yield { id, game, level };
  }
}

/** Holds the level files of one folder against each other, and returns each one's problems. */
async function compare(levels: readonly Filed[]): Promise<Map<string, Fault[]>> {
  const problems = new Map<string, Fault[]>();
  for (const game of new Set(levels.map(({ level }) => level.game).filter(({ name }) => GAMES[name].campaign))) {
    const own = levels.filter(({ level }) => level.game === game);
    const ids = own.map(({ level }) => level.details.id);
    const found = (await loadSolver(game.name)).auditTogether?.(own.map(({ level }) => level)) ?? [];
    for (const [index, { file }] of own.entries()) {
      const twin = ids.indexOf(ids[index]) < index ? [{ cause: `another level has the id ${quote(ids[index])}` }] : [];
      problems.set(file, [...twin, ...(found[index] ?? [])]);
    }
  }
  return problems;
}

async function examine({ id, game, level }: Candidate, world: World | undefined): Promise<Report> {
  if (level instanceof InputError)
    return { moves: 0, fewest: undefined, proved: [], problems: [{ cause: level.message }], warnings: [] };
  const task = world?.checkLevel(id) ?? checkLevel(level, await loadSolver(game.name));
  return (await runShown(id, task, Number.POSITIVE_INFINITY)) as Report;
}

/** One line of `check`: its `fields` for a script, and its `facts` for people. */
interface Verdict extends Findings {
  readonly id: string;
  readonly game: string;
  readonly fields: object;
  readonly facts: readonly (string | false)[];
}

async function levelVerdict(candidate: Candidate, world: World | undefined, more: readonly Fault[]): Promise<Verdict> {
  const { moves, fewest, proved, problems, warnings } = await examine(candidate, world);
  return {
    id: candidate.id,
    game: candidate.game.gameField,
    fields: { moves, fewest, proved },
    facts: [
      `${moves} moves`,
      fewest !== undefined && `fewest ${fewest}`,
      proved.length > 0 && `proved ${proved.join(', ')}`,
    ],
    problems: [...problems, ...more],
    warnings,
  };
}

async function journeyVerdict(id: string, world: World): Promise<Verdict> {
  const report = (await runShown(id, world.checkJourney(id), Number.POSITIVE_INFINITY)) as JourneyReport;
  const { visits = null, needs, solution = null, ...findings } = report;
  return {
    id,
    game: 'journey',
    fields: { visits, needs, solution },
    facts: ['a journey', visits !== null && `fewest visits ${visits}`, needs.length > 0 && `needs ${needs.join(', ')}`],
    ...findings,
  };
}

async function print({ id, game, fields, facts, ...found }: Verdict, json: boolean | undefined): Promise<boolean> {
  const problems = found.problems.map(describeFault);
  const warnings = found.warnings.map(describeFault);
  const ok = problems.length === 0;
  if (json) {
    await sayJson({ id, game, ok, ...fields, problems, warnings });
    return ok;
  }
  await say(`${ok ? 'ok  ' : 'FAIL'} ${id}: ${facts.filter(Boolean).join('; ')}`);
  for (const problem of problems) await say(`     problem: ${problem}`);
  for (const warning of warnings) await say(`     warning: ${warning}`);
  return ok;
}

/** Checks a file or a folder, and returns the exit status. */
async function checkPath(path: string, json: boolean | undefined): Promise<number> {
  const { files, isFolder } = await filesAt(path);
  // An unreadable file is reported in its turn.
  const { levels, errors } = await readFolder(isFolder ? files : []);
  const together = errors.length === 0 ? await joinable(levels) : undefined;
  const world = together?.levels.some(together.joiner.isTied)
    ? await within(path, () => together.joiner.join(together.levels))
    : undefined;
  const problems = await compare(levels);
  let status = 0;
  for (const file of files) {
    try {
      for await (const candidate of candidatesIn(file)) {
        const own = candidate.game === together?.game ? world : undefined;
        if (!(await print(await levelVerdict(candidate, own, problems.get(file) ?? []), json))) status ||= 1;
      }
    } catch (error) {
      // One unreadable file does not hide what is wrong with the rest.
      if (!(error instanceof InputError)) throw error;
      await complain(error.message);
      status = 2;
    }
  }
  if (!world) return status;
  for (const treasure of world.treasures) if (!(await print(await journeyVerdict(treasure, world), json))) status ||= 1;
  return status;
}

export async function checkCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: { type: 'boolean' } } });
  if (positionals.length === 0) throw new InputError('check takes one or more files or folders; try muscleman --help');
  let status = 0;
  for (const path of positionals) status = Math.max(status, await checkPath(path, values.json));
  return status;
}
