import chapters from '../levels/castle.json';
import { pickMoves } from '../src/formats/moves';
import { levelData } from '../src/formats/write-level';
import type { Chapter } from '../src/games/campaign';
import { rankRoom } from '../src/games/castle/difficulty';
import { generateRoom } from '../src/games/castle/generator/generate';
import { DIFFICULTIES, type Difficulty, themeOn } from '../src/games/castle/generator/week';
import { castleSolver } from '../src/games/castle/solver';
import { checkLevel } from '../src/games/check';
import { type Level, puzzleOf } from '../src/games/game';
import { openLevel } from '../src/games/level';
import { CASTLE_MECHANICS } from '../src/sim/castle/mechanics';
import { hasKind, pointAt } from '../src/sim/grid';
import { runToEnd } from '../src/solver/task';
import { DAY_MS, dateOf } from '../src/store/dates';
import { campaign, median, percentile, report, sum, timed } from './measure';

const [YEAR, MONTH, ENDLESS_SEEDS] = [365, 31, 40];

const rankOf = (level: Level) =>
  runToEnd(rankRoom(level, pickMoves(puzzleOf(level), level.details.solution ?? ''))).score;

/** The cells that are drawn, spelled the same however the room is turned or mirrored. It owes nothing to the generator. */
function outlineOf(level: Level): string {
  const points = level.cells.flatMap((things, index) => (hasKind(things, 'outside') ? [] : [pointAt(level, index)]));
  const spellings = [0, 1, 2, 3, 4, 5, 6, 7].map((view) =>
    points
      .map(([x, y]) => [view & 1 ? level.width - 1 - x : x, view & 2 ? level.height - 1 - y : y])
      .map((point) => (view & 4 ? point.reverse() : point).join())
      .sort()
      .join(' '),
  );
  return spellings.sort()[0];
}

/** A day's room as a player gets it, with what `check` makes of it. */
async function study(date: string) {
  let data: unknown;
  const ms = timed(() => {
    data = levelData(runToEnd(generateRoom(date, 'daily')));
  });
  const level = await openLevel(data);
  const { proved, problems, warnings, fewest } = runToEnd(checkLevel(level, castleSolver));
  const isSound = problems.length + warnings.length === 0 && fewest === level.details.par;
  return { ms, proved, isSound, rank: rankOf(level), outline: outlineOf(level), difficulty: themeOn(date).difficulty };
}

async function campaignRanks() {
  const rooms = new Map((await campaign('castle')).map((level) => [level.details.id, level]));
  const floors = (chapters as Chapter[]).map(({ levels, optional = [], setPieces = [] }) =>
    [levels, optional].map((ids) => ids.filter((id) => !setPieces.includes(id))),
  );
  const ranks = (ids: string[]) => ids.map((id) => rankOf(rooms.get(id) as Level));
  const firsts = ranks(floors.map(([main]) => main[0]));
  report('Rank of a campaign floor’s first room, median', median(firsts), '');
  for (const [name, later] of Object.entries({
    'its last': ranks(floors.flatMap(([main]) => main.slice(-1))),
    'a hard room': ranks(floors.flatMap(([, hard]) => hard)),
  })) {
    const pairs = later.flatMap((rank) => firsts.map((first) => Number(rank > first)));
    report(`  of ${name}`, median(later), '');
    report('    pairs in which that outranks a first room', (100 * sum(pairs)) / pairs.length, '%');
  }
}

export async function dailies(first = dateOf(Date.now())) {
  const days: Awaited<ReturnType<typeof study>>[] = [];
  for (let day = 0; day < YEAR; day++) days.push(await study(dateOf(Date.parse(first) + day * DAY_MS)));
  const faulty = days.filter(({ isSound }) => !isSound);
  report(`Of ${YEAR} dailies from ${first}, those that check faults or warns of`, faulty.length, 'rooms', { most: 0 });

  const [[rarest, count]] = Object.keys(CASTLE_MECHANICS)
    .map((name) => [name, days.filter(({ proved }) => proved.includes(name)).length] as const)
    .sort((one, other) => one[1] - other[1]);
  report(`The mechanic that is least often proved needed (${rarest})`, count, 'rooms', { least: 10 });

  const repeatsWithin = (span: number) =>
    days.filter(({ outline }, day) => days.slice(day + 1, day + 1 + span).some((later) => later.outline === outline));
  report(`Outlines that come again within ${MONTH} days`, repeatsWithin(MONTH).length, 'rooms', { most: 0 });
  report('  within the year', repeatsWithin(YEAR).length, 'rooms');

  const ranks = (wanted: string) => days.filter(({ difficulty }) => difficulty === wanted).map(({ rank }) => rank);
  for (const name of Object.keys(DIFFICULTIES)) report(`Rank of a ${name} daily, median`, median(ranks(name)), '');
  report('  the lowest fiendish one', Math.min(...ranks('fiendish')), '', { least: median(ranks('tough')) });
  await campaignRanks();

  const times = days.map(({ ms }) => ms);
  report('Making a daily room, 95th percentile', percentile(times, 0.95), 'ms');
  report('  median', median(times), 'ms');
  report('  the slowest', Math.max(...times), 'ms');
  for (const name of Object.keys(DIFFICULTIES) as Difficulty[]) {
    const endless = Array.from({ length: ENDLESS_SEEDS }, (_, seed) =>
      timed(() => runToEnd(generateRoom(`bench/${seed}`, name))),
    );
    report(`An endless ${name} room, 95th percentile of ${ENDLESS_SEEDS}`, percentile(endless, 0.95), 'ms', {
      most: 1000,
    });
  }
}
