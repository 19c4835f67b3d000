import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { isClassic, type Level } from '../formats/game';
import { InputError, quote } from '../formats/input-error';
import { auditRoom, auditStairs } from '../solver/castle-audit';
import { checkLevel, type Report } from '../solver/check';
import { auditReactor } from '../solver/reactor-audit';
import type { Task } from '../solver/task';
import { filesAt, readLevels } from './input';
import { complain, runShown, say, sayJson, startOn } from './output';

interface Candidate {
  readonly id: string;
  readonly level: Level | InputError;
}

/** A file's levels, each built only when its turn comes. */
async function* candidatesIn(file: string): AsyncGenerator<Candidate> {
  const levels = await readLevels(file);
  const { name } = parse(file);
  for (const { number, read } of levels) {
    if (levels.length > 1) await startOn(file, number);
    const level = read();
    const id =
      levels.length > 1 ? `${name}#${number}` : ((level instanceof InputError ? undefined : level.details.id) ?? name);
    yield { id, level };
  }
}

/** Holds the level files of one folder against each other, and returns each one's problems. */
async function compare(files: readonly string[]): Promise<Map<string, string[]>> {
  const entries: { file: string; level: Level; problems: string[] }[] = [];
  const seen = new Set<string>();
  for (const file of files.filter((name) => /\.json$/i.test(name))) {
    try {
      for await (const { id, level } of candidatesIn(file)) {
        if (level instanceof InputError || isClassic(level)) continue;
        const problems = seen.has(`${level.game.name}/${id}`) ? [`another level has the id ${quote(id)}`] : [];
        seen.add(`${level.game.name}/${id}`);
        entries.push({ file, level: { ...level, details: { ...level.details, id } }, problems });
      }
    } catch (error) {
      // An unreadable file is reported in its turn.
      if (!(error instanceof InputError)) throw error;
    }
  }
  const rooms = entries.filter(({ level }) => level.game.name === 'castle');
  for (const [index, problems] of auditStairs(rooms.map(({ level }) => level)).entries())
    rooms[index].problems.push(...problems);
  return new Map(entries.map(({ file, problems }) => [file, problems]));
}

function* examine(level: Level | InputError): Task<Report> {
  if (level instanceof InputError)
    return { moves: 0, fewest: undefined, proved: [], problems: [level.message], warnings: [] };
  const found = yield* checkLevel(level);
  yield* (level.game.name === 'castle' ? auditRoom : auditReactor)(level, found);
  return found;
}

async function report({ id, level }: Candidate, more: readonly string[], json: boolean | undefined): Promise<boolean> {
  const found = (await runShown(id, examine(level), Number.POSITIVE_INFINITY)) as Report;
  const { moves, fewest, proved, warnings } = found;
  const problems = [...found.problems, ...more];
  const ok = problems.length === 0;
  if (json) {
    await sayJson({
      id,
      game: level instanceof InputError ? 'castle' : level.game.name,
      ok,
      moves,
      fewest,
      proved,
      problems,
      warnings,
    });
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
