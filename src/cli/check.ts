import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { describeFault, type Fault, InputError, quote } from '../formats/input-error';
import { checkLevel, type Report } from '../games/check';
import type { Game, Level } from '../games/game';
import { GAMES } from '../games/registry';
import { loadSolver } from '../games/solvers';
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
async function compare(files: readonly string[]): Promise<Map<string, Fault[]>> {
  const entries: { file: string; level: Level; problems: Fault[] }[] = [];
  const seen = new Set<string>();
  for (const file of files.filter((name) => /\.json$/i.test(name))) {
    try {
      for await (const { id, level } of candidatesIn(file)) {
        if (level instanceof InputError || !GAMES[level.game.name].campaign) continue;
        const problems = seen.has(`${level.game.name}/${id}`)
          ? [{ cause: `another level has the id ${quote(id)}` }]
          : [];
        seen.add(`${level.game.name}/${id}`);
        entries.push({ file, level: { ...level, details: { ...level.details, id } }, problems });
      }
    } catch (error) {
      // An unreadable file is reported in its turn.
      if (!(error instanceof InputError)) throw error;
    }
  }
  for (const game of new Set(entries.map(({ level }) => level.game))) {
    const own = entries.filter(({ level }) => level.game === game);
    const found = (await loadSolver(game.name)).auditTogether?.(own.map(({ level }) => level)) ?? [];
    for (const [index, problems] of found.entries()) own[index].problems.push(...problems);
  }
  return new Map(entries.map(({ file, problems }) => [file, problems]));
}

async function examine({ id, game, level }: Candidate): Promise<Report> {
  if (level instanceof InputError)
    return { moves: 0, fewest: undefined, proved: [], problems: [{ cause: level.message }], warnings: [] };
  return (await runShown(id, checkLevel(level, await loadSolver(game.name)), Number.POSITIVE_INFINITY)) as Report;
}

async function report(candidate: Candidate, more: readonly Fault[], json: boolean | undefined): Promise<boolean> {
  const { id, game } = candidate;
  const { moves, fewest, proved, ...found } = await examine(candidate);
  const problems = [...found.problems, ...more].map(describeFault);
  const warnings = found.warnings.map(describeFault);
  const ok = problems.length === 0;
  if (json) {
    await sayJson({ id, game: game.gameField, ok, moves, fewest, proved, problems, warnings });
    return ok;
  }
  const facts = [
    `${moves} moves`,
    fewest !== undefined && `fewest ${fewest}`,
    proved.length > 0 && `proved ${proved.join(', ')}`,
  ];
  await say(`${ok ? 'ok  ' : 'FAIL'} ${id}: ${facts.filter(Boolean).join('; ')}`);
  for (const problem of problems) await say(`     problem: ${problem}`);
  for (const warning of warnings) await say(`     warning: ${warning}`);
  return ok;
}

export async function checkCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: { type: 'boolean' } } });
  if (positionals.length === 0) throw new InputError('check takes one or more files or folders; try muscleman --help');
  let status = 0;
  for (const path of positionals) {
    const { files, isFolder } = await filesAt(path);
    const problems = await compare(isFolder ? files : []);
    for (const file of files) {
      try {
        for await (const candidate of candidatesIn(file)) {
          if (!(await report(candidate, problems.get(file) ?? [], values.json))) status ||= 1;
        }
      } catch (error) {
        // One unreadable file does not hide what is wrong with the rest.
        if (!(error instanceof InputError)) throw error;
        await complain(error.message);
        status = 2;
      }
    }
  }
  return status;
}
