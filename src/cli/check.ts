import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { isClassic, type Level } from '../formats/game';
import { InputError, quote } from '../formats/input-error';
import { auditRoom, auditStairs } from '../solver/castle-audit';
import { checkLevel, type Report } from '../solver/check';
import { auditReactor } from '../solver/reactor-audit';
import { runFor, type Task } from '../solver/task';
import { filesAt, readLevels } from './input';
import { oneLine, progressLine, say, sayJson } from './output';

interface Candidate {
  readonly id: string;
  readonly level: Level | InputError;
  /** What is wrong with its place among the others. */
  readonly problems: string[];
}

async function candidatesIn(file: string): Promise<Candidate[]> {
  const levels = await readLevels(file);
  const { name } = parse(file);
  return levels.map(({ number, read }) => {
    const level = read();
    const id =
      levels.length > 1 ? `${name}#${number}` : ((level instanceof InputError ? undefined : level.details.id) ?? name);
    return { id, level, problems: [] };
  });
}

/** Holds the levels of one folder against each other. */
function compare(candidates: readonly Candidate[]) {
  const levels = candidates.flatMap(({ id, level, problems }) =>
    level instanceof InputError || isClassic(level)
      ? []
      : [{ level: { ...level, details: { ...level.details, id } }, id, problems }],
  );
  const seen = new Set<string>();
  for (const { id, level, problems } of levels) {
    if (seen.has(`${level.game.name}/${id}`)) problems.push(`another level has the id ${quote(id)}`);
    seen.add(`${level.game.name}/${id}`);
  }
  const rooms = levels.filter(({ level }) => level.game.name === 'castle');
  for (const [index, problems] of auditStairs(rooms.map(({ level }) => level)).entries())
    rooms[index].problems.push(...problems);
}

function* examine(level: Level | InputError): Task<Report> {
  if (level instanceof InputError)
    return { moves: 0, fewest: undefined, proved: [], problems: [level.message], warnings: [] };
  const found = yield* checkLevel(level);
  yield* (level.game.name === 'castle' ? auditRoom : auditReactor)(level, found);
  return found;
}

function report({ id, level, problems: more }: Candidate, json: boolean | undefined): boolean {
  const progress = progressLine(id);
  const { value: found } = runFor(examine(level), Number.POSITIVE_INFINITY, progress.add) as { value: Report };
  progress.clear();
  const { moves, fewest, proved, warnings } = found;
  const problems = [...found.problems, ...more];
  const ok = problems.length === 0;
  if (json) {
    sayJson({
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
  say(`${ok ? 'ok  ' : 'FAIL'} ${id}: ${facts.filter(Boolean).join('; ')}`);
  for (const problem of problems) say(`     problem: ${problem}`);
  for (const warning of warnings) say(`     warning: ${warning}`);
  return ok;
}

export async function checkCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: { type: 'boolean' } } });
  if (positionals.length === 0) throw new InputError('check takes one or more files or folders; try muscleman --help');
  let status = 0;
  for (const path of positionals) {
    const { files, isFolder } = await filesAt(path);
    const candidates: Candidate[] = [];
    for (const file of files) {
      try {
        candidates.push(...(await candidatesIn(file)));
      } catch (error) {
        // One unreadable file does not hide what is wrong with the rest.
        if (!(error instanceof InputError)) throw error;
        console.error(`muscleman: ${oneLine(error.message)}`);
        status = 2;
      }
    }
    if (isFolder) compare(candidates);
    for (const candidate of candidates) if (!report(candidate, values.json)) status ||= 1;
  }
  return status;
}
