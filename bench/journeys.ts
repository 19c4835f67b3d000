import { execFileSync } from 'node:child_process';
import type { Game } from '../e2e/support/game';
import { follow, JOURNEYS, type Journey, recordText, solveEveryRoom } from '../e2e/support/journeys';
import reactorGroups from '../levels/reactor.json';
import { pick, seededRandom } from '../src/sim/random';
import { askForHint, type Hint, isAnswer, SOLVER_AWAKE_MS } from './asking';
import { percentile, report, timed } from './measure';
import type { Visit } from './site';

const IN_TIME_MS = 1000;
const MOVES_BETWEEN_DETOURS = 20;
const DETOUR_MOVES = 8;

/** Asks after some random moves off the route, and undoes them. A move that takes stairs is undone at once. */
async function askOnDetour(game: Game, letters: string): Promise<Hint> {
  const moves = () => game.board.getAttribute('data-moves');
  const before = await moves();
  for (const letter of letters) {
    await game.play(letter);
    if ((await game.board.getAttribute('data-status')) !== 'playing') await game.press('KeyZ');
  }
  const hint = await askForHint(game);
  while ((await moves()) !== before) await game.press('KeyZ');
  return hint;
}

/** Hints along a stored route: from a room far away, on each arrival, and on detours. */
async function sample(game: Game, { id, solution }: Journey): Promise<Hint[]> {
  const random = seededRandom(id);
  await game.page.emulateMedia({ reducedMotion: 'reduce' });
  await solveEveryRoom(game);
  await game.store('muscleman/quest/castle', recordText({ treasure: id }));
  await game.store(`muscleman/result/reactor/${reactorGroups.at(-1)?.levels.at(-1)}`, recordText({ solved: true }));
  await game.visit();
  await game.enter('castle/9-3');
  await game.page.waitForTimeout(SOLVER_AWAKE_MS);
  const hints = [await askForHint(game)];
  await follow(game, solution.replace('[power]', ''), {
    async move(letter) {
      const moves = Number(await game.board.getAttribute('data-moves'));
      const detour = Array.from({ length: DETOUR_MOVES }, () => pick(random, [...'urdlgqe'])).join('');
      if (moves === 0) hints.push(await askForHint(game));
      else if (moves % MOVES_BETWEEN_DETOURS === 1) hints.push(await askOnDetour(game, detour));
      await game.play(letter);
    },
  });
  return hints;
}

export async function journeys(visit: Visit) {
  const checking = timed(() => execFileSync(process.execPath, ['bin/muscleman.js', 'check', 'levels/castle']));
  report('muscleman check levels/castle, every room and journey', checking / 1000, 's', { most: 180 });
  const all: Hint[] = [];
  for (const journey of JOURNEYS) await visit(async (game) => void all.push(...(await sample(game, journey))));
  const times = all.map(({ ms }) => ms);
  const inTime = all.filter((hint) => isAnswer(hint) && hint.ms <= IN_TIME_MS);
  report(`A journey hint, key to words, 95th percentile of ${all.length}`, percentile(times, 0.95), 'ms');
  report('  the slowest', Math.max(...times), 'ms');
  report(`  answered within ${IN_TIME_MS} ms`, (100 * inTime.length) / all.length, '%', { least: 95 });
}
