import { parseArgs } from 'node:util';
import { InputError, within } from '../formats/input-error';
import { parseMoves } from '../formats/moves';
import { drawMap } from '../formats/write-level';
import { puzzleOf } from '../games/game';
import type { Replayed } from '../games/world';
import { playOut } from '../sim/puzzle';
import { readWorld } from './folder';
import { filesAt, onlyFile, readLevel } from './input';
import { say, sayJson } from './output';

async function replayFile(file: string, chosen: string, letters: string): Promise<Replayed> {
  const level = await readLevel(file, chosen);
  const puzzle = puzzleOf(level);
  const moves = await within(`${file}: --moves`, () => (level.game.parseMoves ?? parseMoves)(puzzle, letters));
  const played = playOut(puzzle, moves);
  return { level, puzzle, ...played, events: played.batches.flat() };
}

export async function replayCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { moves: { type: 'string' }, level: { type: 'string', default: '1' }, json: { type: 'boolean' } },
  });
  const path = onlyFile('replay', positionals);
  const letters = values.moves;
  if (letters === undefined) throw new InputError('replay needs --moves LETTERS');
  const { files, isFolder } = await filesAt(path);
  const world = isFolder && (await readWorld(path, files));
  const {
    level,
    puzzle,
    state,
    batches,
    events,
    cost,
    facts = {},
  } = await (world ? within(`${path}: --moves`, () => world.replay(letters)) : replayFile(path, values.level, letters));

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
  await say(`${status} after ${cost} ${level.game.unit}${cost === 1 ? '' : 's'}`);
  return 0;
}
