import { parseArgs } from 'node:util';
import { InputError, within } from '../formats/input-error';
import { parseMoves } from '../formats/moves';
import { drawMap } from '../formats/write-level';
import { puzzleOf } from '../games/game';
import { playOut } from '../sim/puzzle';
import { onlyFile, readLevels } from './input';
import { say, sayJson } from './output';

export async function replayCommand(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { moves: { type: 'string' }, level: { type: 'string', default: '1' }, json: { type: 'boolean' } },
  });
  const file = onlyFile('replay', positionals);
  const letters = values.moves;
  if (letters === undefined) throw new InputError('replay needs --moves LETTERS');
  const [{ number, read }] = await readLevels(file, values.level);
  const level = read();
  if (level instanceof InputError) throw new InputError(file, `level ${number}`, level.message);

  const puzzle = puzzleOf(level);
  const moves = await within(`${file}: --moves`, () => (level.game.parseMoves ?? parseMoves)(puzzle, letters));
  const { state, batches, cost } = playOut(puzzle, moves);
  const status = puzzle.status(state);
  if (values.json) {
    const events = batches.map((batch) => batch.map(({ type }) => type));
    await sayJson({ status, ...level.game.report(puzzle, state, batches.flat()), moves: cost, events });
    return 0;
  }
  const { map, legend } = drawMap(level.game, level.game.thingsNow(puzzle, state));
  for (const row of map) await say(row);
  for (const [glyph, things] of Object.entries(legend)) await say(`  ${glyph} ${JSON.stringify(things)}`);
  await say(`${status} after ${cost} ${level.game.unit}${cost === 1 ? '' : 's'}`);
  return 0;
}
