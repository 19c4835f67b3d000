import type { Game } from '../e2e/support/game';
import { levelData } from '../src/formats/write-level';
import type { Level } from '../src/games/game';
import { GAME_NAMES } from '../src/sim/game-names';
import { pick, seededRandom } from '../src/sim/random';
import { afterAnEdit } from './edits';
import { campaign, median, percentile, report } from './measure';
import type { Visit } from './site';

const SAMPLES = 100;
const IN_TIME_MS = 2000;

interface Answer {
  readonly ms: number;
  readonly count: number;
  readonly words: string;
}

/** Leaves in `window.ideas` the time from the next press to the frame that shows the answer. */
const AWAIT_LIST = `void (window.ideas = new Promise((resolve) => {
  addEventListener('pointerdown', ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      const list = document.querySelector('.suggestions');
      if (!list) return;
      observer.disconnect();
      const found = { count: list.querySelectorAll('li').length, words: list.textContent };
      afterNextFrame(() => resolve({ ms: performance.now() - timeStamp, ...found }));
    });
    observer.observe(document, { subtree: true, childList: true });
  }, { capture: true, once: true });
}))`;

/** It does not wait for the verdict, which shares the worker. */
async function timeSuggestions(game: Game, level: Level): Promise<Answer> {
  await game.open(levelData(level));
  await game.button('Ideas').click();
  await game.page.evaluate(AWAIT_LIST);
  await game.button('Suggest').click();
  return game.page.evaluate('window.ideas');
}

export async function suggestions(visit: Visit) {
  // A chamber has nothing to solve, and so no Suggest button.
  const levels = (await Promise.all(GAME_NAMES.map(campaign))).flat().filter(({ details }) => details.solution);
  const random = seededRandom('suggestions');
  const answers: Answer[] = [];
  await visit(async (game) => {
    await game.enter('editor');
    while (answers.length < SAMPLES)
      answers.push(await timeSuggestions(game, await afterAnEdit(pick(random, levels), random)));
  });
  const times = answers.map(({ ms }) => ms);
  const share = (holds: (answer: Answer) => boolean) => (100 * answers.filter(holds).length) / answers.length;
  report(
    `Suggestions after a random edit, press to list, 95th percentile of ${SAMPLES}`,
    percentile(times, 0.95),
    'ms',
  );
  report('  the median', median(times), 'ms');
  report(
    `  listed within ${IN_TIME_MS} ms`,
    share(({ ms }) => ms <= IN_TIME_MS),
    '%',
    { least: 95 },
  );
  report(
    '  with at least one change',
    share(({ count }) => count > 0),
    '%',
  );
  report(
    '  with every change tried',
    share(({ words }) => words.includes('Tried all')),
    '%',
  );
}
