import { expect, test } from 'vitest';
import { parseMoves } from '../../formats/moves';
import { puzzleOf } from '../../games/game';
import { openLevel } from '../../games/level';
import { playOut } from '../puzzle';
import scenarios from './fixtures/scenarios.json';

const CUES = ['turned', 'bumped', 'swing-blocked'];

test.each(scenarios)('$rule', async ({ level: data, moves, expected }) => {
  const level = await openLevel(data);
  const puzzle = puzzleOf(level);
  const { state, batches } = playOut(puzzle, parseMoves(puzzle, moves));
  expect({
    status: puzzle.status(state),
    ...level.game.report(puzzle, state, batches.flat()),
    events: batches.map((batch) => batch.map(({ type }) => type).filter((type) => !CUES.includes(type))),
  }).toEqual(expected);
});
