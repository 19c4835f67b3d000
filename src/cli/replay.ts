import { parseArgs } from 'node:util';
import { InputError, within } from '../formats/input-error';
import { parseMoves } from '../formats/moves';
import { drawMap } from '../formats/write-level';
import { puzzleOf } from '../games/game';
import type { Replayed, World } from '../games/world';
import { playOut } from '../sim/puzzle';
import { readWorld, worldOfPack } from './folder';
import { chooseLevel, filesAt, onlyFile, readInput } from './input';
import { counted, say, sayJson } from './output';

const replayRoute = (path: string, world: World, route: string, first?: string) =>
  within(`${path}: --moves`, () => world.replay(route, first));

async function replayFile(file: string, chosen: string | undefined, letters: string): Promise<Replayed> {
  const contents = await readInput(file);
  if ('pack' in contents && chosen === undefined) {
    const world = await worldOfPack(file, contents.pack);
    if (world) return replayRoute(file, world, letters, contents.pack.rooms[0].id);
  }
  const level = await chooseLevel(file, contents, chosen ?? '1');
  const puzzle = puzzleOf(level);
  const moves = await within(`${file}: --moves`, () => (level.game.parseMoves ?? parseMoves)(puzzle, letters));
  const played = playOut(puzzle, moves);
  return { level, puzzle, ...played, events: played.batches.flat() };
}

export async function replayCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { moves: { type: 'string' }, level: { type: 'string' }, json: { type: 'boolean' } },
  });
  const path = onlyFile('replay', positionals);
  const letters = values.moves;
  if (letters === undefined) throw new InputError('replay needs --moves LETTERS');
  const { isFolder } = await filesAt(path);
  const {
    level,
    puzzle,
    state,
    batches,
    events,
    cost,
    facts = {},
  } = await (isFolder ? replayRoute(path, await readWorld(path), letters) : replayFile(path, values.level, letters));

  const status = puzzle.status(state);
  if (values.json) {
    const types = batches.map((batch) => batch.map(({ type }) => type));
    await sayJson({ status, ...level.game.report(puzzle, state, events), ...facts, moves: cost, events: types });
    return 0;
  }
  const { map, legend } = drawMap(level.game, level.game.thingsNow(puzzle, state));
  for (const row of map) await say(row);
  for (const [glyph, things] of Object.entries(legend)) await say(`  ${glyph} ${JSON.stringify(things)}`);
  for (const [name, fact] of Object.entries(facts)) await say(`${name}: ${JSON.stringify(fact)}`);
  await say(`${status} after ${counted(cost, level.game.unit)}`);
  return 0;
}
