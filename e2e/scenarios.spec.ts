import { type LevelFile, readJson } from './support/levels';
import { expect, test } from './support/test';

interface Scenario {
  rule: string;
  level: LevelFile;
  moves: string;
  expected: { status: string; events: string[][] };
}

/** Events that only the presenter needs, and that the rules do not name. */
const CUES = ['turned', 'bumped', 'swing-blocked'];

test('every rule scenario gives its events when typed into the game', { tag: '@long' }, async ({ game }) => {
  for (const { rule, level, moves, expected } of readJson<Scenario[]>('src/sim/castle/fixtures/scenarios.json')) {
    await game.open(level);
    // Scenarios that share a map would otherwise resume each other's attempts.
    await game.press('KeyR');
    const events: string[][] = [];
    for (const letter of moves) {
      await game.play(letter);
      const batch = (await game.board.getAttribute('data-events'))?.match(/\S+/g) ?? [];
      events.push(batch.filter((type) => !CUES.includes(type)));
    }
    const status = await game.board.getAttribute('data-status');
    expect.soft({ status, events }, rule).toEqual({ status: expected.status, events: expected.events });
  }
});
