import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { describeFault, type Fault, InputError, orInputError, quote } from '../formats/input-error';
import { checkLevel } from '../games/check';
import type { Contents } from '../games/file';
import type { Findings, Game, Level, Report } from '../games/game';
import { type Pack, tryRoom } from '../games/pack';
import { GAMES } from '../games/registry';
import { loadSolver } from '../games/solvers';
import type { JourneyReport, World } from '../games/world';
import { joinable, readFolder } from './folder';
import { chooseLevels, filesAt, readInput } from './input';
import { complain, counted, runShown, say, sayJson, startOn, worstStatus } from './output';

interface Candidate {
  readonly id: string;
  readonly game: Game;
  readonly level: Level | InputError;
}

/** A file's levels, each built only when its turn comes. */
async function* candidatesIn(file: string, contents: Contents): AsyncGenerator<Candidate> {
  const levels = await chooseLevels(file, contents);
  const { name } = parse(file);
  for (const { number, game, read } of levels) {
    if (levels.length > 1) await startOn(file, number);
    const level = read();
    const id =
      levels.length > 1 ? `${name}#${number}` : ((level instanceof InputError ? undefined : level.details.id) ?? name);
    yield { id, game, level };
  }
}

/** Holds the levels of one folder or pack against each other, and returns each one's problems. */
async function compare(levels: readonly Level[], areInOrder: boolean, isWhole: boolean) {
  const problems = new Map<Level, Fault[]>();
  for (const game of new Set(levels.map((level) => level.game).filter(({ name }) => GAMES[name].campaign))) {
    const own = levels.filter((level) => level.game === game);
    const ids = own.map((level) => level.details.id);
    const found = (isWhole && (await loadSolver(game.name)).auditTogether?.(own, areInOrder)) || [];
    for (const [index, level] of own.entries()) {
      const twin = ids.indexOf(ids[index]) < index ? [{ cause: `another level has the id ${quote(ids[index])}` }] : [];
      problems.set(level, [...twin, ...(found[index] ?? [])]);
    }
  }
  return problems;
}

/** How the levels of a folder or pack are judged, if any of them cannot be alone. */
interface Tie {
  readonly game?: Game;
  readonly world?: World;
  /** While there can be no world, whether a level must wait for one. */
  mustWait?(level: Level): boolean;
}

/** There is no world while a level is missing, or a link is broken. */
async function tie(path: string, levels: readonly Level[], isWhole: boolean): Promise<Tie> {
  const together = await joinable(levels);
  if (!together) return {};
  const { game, joiner } = together;
  if (isWhole && !together.levels.some(joiner.isTied)) return {};
  const world = isWhole ? orInputError(() => joiner.join(together.levels)) : undefined;
  if (world instanceof InputError) await complain(`${path}: ${world.message}`);
  else if (world) return { game, world };
  const mustWait = (level: Level) => level.game === game && (joiner.isTied(level) || joiner.hasNothingToSolve(level));
  const waiting = levels.filter(mustWait).length;
  if (waiting > 0) await complain(`${path}: left unchecked: ${counted(waiting, 'room')} that cannot be judged alone`);
  return { mustWait };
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
      moves > 0 ? counted(moves, 'move') : 'no stored moves',
      fewest !== undefined && `fewest ${fewest}`,
      proved.length > 0 && `proved ${proved.join(', ')}`,
    ],
    problems: [...problems, ...more],
    warnings,
  };
}

async function journeyVerdict(id: string, world: World): Promise<Verdict> {
  const report = (await runShown(id, world.checkJourney(id), Number.POSITIVE_INFINITY)) as JourneyReport;
  const { visits = null, needs, solution = null, problems, warnings } = report;
  return {
    id,
    game: 'journey',
    fields: { visits, needs, solution },
    facts: ['a journey', visits !== null && `fewest visits ${visits}`, needs.length > 0 && `needs ${needs.join(', ')}`],
    problems,
    warnings,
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

async function checkJourneys(world: World | undefined, json: boolean | undefined): Promise<number> {
  if (!world) return 0;
  let status = 0;
  for (const treasure of world.treasures) if (!(await print(await journeyVerdict(treasure, world), json))) status = 1;
  return status;
}

/** A broken room is named, and does not hide what is wrong with the rest. */
async function checkPack(file: string, { game, rooms }: Pack, json: boolean | undefined): Promise<number> {
  const tried = rooms.map(tryRoom);
  const levels = tried.filter((level): level is Level => !(level instanceof InputError));
  const isWhole = levels.length === rooms.length;
  const { world, mustWait } = await tie(file, levels, isWhole);
  const problems = await compare(levels, true, isWhole);
  let status = mustWait ? 2 : 0;
  for (const [index, level] of tried.entries()) {
    await startOn(file, index + 1);
    if (level instanceof InputError) {
      await complain(`${file}: ${level.message}`);
      status = 2;
      continue;
    }
    if (mustWait?.(level)) continue;
    const verdict = await levelVerdict({ id: rooms[index].id, game, level }, world, problems.get(level) ?? []);
    if (!(await print(verdict, json))) status ||= 1;
  }
  return Math.max(status, await checkJourneys(world, json));
}

async function checkFile(file: string, tied: Tie, more: readonly Fault[], json: boolean | undefined): Promise<number> {
  const contents = await readInput(file);
  if ('pack' in contents) return checkPack(file, contents.pack, json);
  let status = 0;
  for await (const candidate of candidatesIn(file, contents)) {
    const world = candidate.game === tied.game ? tied.world : undefined;
    if (!(await print(await levelVerdict(candidate, world, more), json))) status = 1;
  }
  return status;
}

/** Checks a file or a folder, and returns the exit status. */
async function checkPath(path: string, json: boolean | undefined): Promise<number> {
  const { files, isFolder } = await filesAt(path);
  // An unreadable file is reported in its turn.
  const { levels: filed, errors } = await readFolder(isFolder ? files : []);
  const levels = filed.map(({ level }) => level);
  const isWhole = errors.length === 0;
  const tied = await tie(path, levels, isWhole);
  const problems = await compare(levels, false, isWhole);
  const status = await worstStatus(files, async (file) => {
    const level = filed.find((each) => each.file === file)?.level;
    return level && tied.mustWait?.(level) ? 0 : checkFile(file, tied, (level && problems.get(level)) ?? [], json);
  });
  return Math.max(tied.mustWait ? 2 : 0, status, await checkJourneys(tied.world, json));
}

export async function checkCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { json: { type: 'boolean' } } });
  if (positionals.length === 0) throw new InputError('check takes one or more files or folders; try muscleman --help');
  return worstStatus(positionals, (path) => checkPath(path, values.json));
}
