import type { Game } from '../e2e/support/game';
import { makeMoves } from '../src/formats/moves';
import { chapterOf } from '../src/games/campaign';
import { castleCampaign } from '../src/games/castle/campaign';
import { type Level, puzzleOf } from '../src/games/game';
import { seededRandom } from '../src/sim/random';
import { askForHint, type Hint, isAnswer, SOLVER_AWAKE_MS } from './asking';
import { campaign, percentile, report } from './measure';
import { samplePosition } from './positions';
import { attempt, importSave } from './saves';
import type { Visit } from './site';

/** Each kind of level is timed apart, so that the many easy ones do not hide the few hard ones. */
const KINDS = [
  { name: 'descent', game: 'castle', rounds: 3, inTimeMs: 300, has: (level: Level) => !isClimb(level) },
  {
    name: 'climb',
    game: 'castle',
    rounds: 4,
    inTimeMs: 300,
    has: (level: Level) => isClimb(level) && !isSetPiece(level),
  },
  { name: 'set piece', game: 'castle', rounds: 8, inTimeMs: 2000, has: (level: Level) => isSetPiece(level) },
  { name: 'reactor', game: 'reactor', rounds: 8, inTimeMs: 300, has: () => true },
] as const;

const chapterOfRoom = ({ details }: Level) => chapterOf(castleCampaign, details.id ?? '');
const isClimb = (level: Level) => chapterOfRoom(level)?.wingOf !== undefined;
const isSetPiece = (level: Level) => chapterOfRoom(level)?.setPieces?.includes(level.details.id ?? '') === true;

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

async function sample(visit: Visit, { name, game: gameName, rounds, has }: (typeof KINDS)[number]): Promise<Hint[]> {
  const levels = (await campaign(gameName)).filter((level) => level.details.solution && has(level));
  const random = seededRandom(name);
  const hints: Hint[] = [];
  for (let round = 0; round < rounds; round++) {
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
  for (const kind of KINDS) {
    const { name, inTimeMs } = kind;
    const all = await sample(visit, kind);
    const times = all.map(({ ms }) => ms);
    const answered = all.filter(isAnswer);
    const inTime = answered.filter(({ ms }) => ms <= inTimeMs);
    report(`A ${name} hint, key to words, 95th percentile of ${all.length}`, percentile(times, 0.95), 'ms');
    report('  the slowest', Math.max(...times), 'ms');
    report(`  answered within ${inTimeMs} ms`, (100 * inTime.length) / all.length, '%', { least: 95 });
    report('  cannot tell', all.length - answered.length, 'positions');
  }
}
