import { makeLink } from '../src/formats/link';
import { levelData } from '../src/formats/write-level';
import type { Level } from '../src/games/game';
import { GAME_NAMES, type GameName } from '../src/sim/game-names';
import { campaign, median, percentile, report } from './measure';
import { frameGapsDuring, type Visit } from './site';

const MOVES = 50;
const CLIPS = { castle: 20, reactor: 10, classic: 10 };

const movesOf = ({ details }: Level) => details.solution?.length ?? 0;

/** The levels with the shortest solutions of at least fifty moves. They are filmed whole, as a win has the most to draw. */
async function subjects(game: GameName) {
  const longEnough = (await campaign(game)).filter((level) => movesOf(level) >= MOVES);
  return longEnough.sort((a, b) => movesOf(a) - movesOf(b)).slice(0, CLIPS[game]);
}

export const clips = (visit: Visit) =>
  visit(async (game) => {
    const levels = (await Promise.all(GAME_NAMES.map(subjects))).flat();
    const [times, sizes, gaps]: number[][] = [[], [], []];
    for (const level of levels) {
      await game.enter(`link/${makeLink({ level: levelData(level), replay: level.details.solution })}`);
      await game.button('Watch the replay').click();
      await game.board.and(game.page.locator('[data-replay]')).waitFor();
      const save = async () => {
        const pressed = performance.now();
        const { bytes } = await game.saveClip();
        times.push(performance.now() - pressed);
        sizes.push(bytes.length / 1e6);
      };
      gaps.push(...(await frameGapsDuring(game.page, save)));
    }
    const moves = levels.map(movesOf);
    const subject = `${levels.length} clips of ${Math.min(...moves)} to ${Math.max(...moves)} moves`;
    report(`${subject}, press to download, 95th percentile`, percentile(times, 0.95), 'ms', { most: 5000 });
    report('  median', median(times), 'ms');
    report('  the slowest', Math.max(...times), 'ms');
    report('  the longest frame of the page meanwhile', Math.max(...gaps), 'ms');
    report('  file size, median', median(sizes), 'MB');
    report('  the largest', Math.max(...sizes), 'MB');
  });
