import type { Game } from '../e2e/support/game';
import { makeMoves } from '../src/formats/moves';
import { type Level, puzzleOf } from '../src/games/game';
import { seededRandom } from '../src/sim/random';
import { askForHint, type Hint, isAnswer, SOLVER_AWAKE_MS } from './asking';
import { campaign, percentile, report } from './measure';
import { samplePosition } from './positions';
import { attempt, importSave } from './saves';
import type { Visit } from './site';

const POSITIONS_A_LEVEL = { castle: 3, reactor: 8 };
const IN_TIME_MS = 300;

const addressOf = ({ game, details }: Level) => `${game.name}/${details.id}`;

async function timeHint(game: Game, level: Level): Promise<Hint> {
  await game.enter(addressOf(level));
  // A nudge needs no search, but starts one. It is taken at the start, so that the timed search has no head start.
  await game.press('KeyZ');
  await game.shows({ moves: 0 });
  if (level.details.nudge) await askForHint(game);
  await game.press('KeyY');
  await game.board.and(game.page.locator(':not([data-moves="0"])')).waitFor();
  return askForHint(game);
}

async function sample(visit: Visit, name: keyof typeof POSITIONS_A_LEVEL): Promise<Hint[]> {
  const levels = (await campaign(name)).filter(({ details }) => details.solution);
  const random = seededRandom(name);
  const hints: Hint[] = [];
  for (let round = 0; round < POSITIONS_A_LEVEL[name]; round++) {
    const attempts = levels.map((level) => {
      const letters = makeMoves(puzzleOf(level), samplePosition(level, random).off);
      return [`attempt/${addressOf(level)}`, attempt(level, `(${letters})`, 1)];
    });
    await visit(async (game) => {
      await importSave(game, Object.fromEntries(attempts));
      await game.enter(addressOf(levels[0]));
      await game.page.waitForTimeout(SOLVER_AWAKE_MS);
      await game.visit();
      for (const level of levels) hints.push(await timeHint(game, level));
    });
  }
  return hints;
}

export async function hints(visit: Visit) {
  for (const name of ['castle', 'reactor'] as const) {
    const all = await sample(visit, name);
    const times = all.map(({ ms }) => ms);
    const answered = all.filter(isAnswer);
    const inTime = answered.filter(({ ms }) => ms <= IN_TIME_MS);
    report(`A ${name} hint, key to words, 95th percentile of ${all.length}`, percentile(times, 0.95), 'ms');
    report('  the slowest', Math.max(...times), 'ms');
    report(`  answered within ${IN_TIME_MS} ms`, (100 * inTime.length) / all.length, '%', { least: 95 });
    report('  not answered', all.length - answered.length, 'positions');
  }
}
