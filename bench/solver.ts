import { makeLink } from '../src/formats/link';
import { parseMoves } from '../src/formats/moves';
import { fingerprint, levelData } from '../src/formats/write-level';
import { castleSolver } from '../src/games/castle/solver';
import { type Level, puzzleOf } from '../src/games/game';
import { faultsOf, openLevel } from '../src/games/level';
import { judgeSolvability } from '../src/games/verdict';
import { type Move, playOut } from '../src/sim/puzzle';
import { pick, type Random, seededRandom } from '../src/sim/random';
import { findWay } from '../src/solver/hints';
import { DESKTOP_BYTES } from '../src/solver/outcome';
import { searchFewest } from '../src/solver/search';
import { runToEnd } from '../src/solver/task';
import { campaign, percentile, report, timed } from './measure';
import { samplePosition } from './positions';

const budget = { positions: 3e6, bytes: DESKTOP_BYTES };

function searches(name: string, levels: readonly Level[], triesALevel: number) {
  const random = seededRandom(name);
  const samples = levels.flatMap((level) => {
    const puzzle = puzzleOf(level);
    const known = [{ from: puzzle.start, moves: parseMoves(puzzle, level.details.solution ?? '') }];
    const ask = (moves: readonly Move[]) => {
      const { state } = playOut(puzzle, moves);
      const started = performance.now();
      const { result } = runToEnd(findWay(puzzle, state, known));
      return { result, ms: performance.now() - started };
    };
    return Array.from({ length: triesALevel }, () => {
      const { on, off } = samplePosition(level, random);
      return { on: ask(on), off: ask(off) };
    });
  });
  const slow = (some: readonly { ms: number }[]) =>
    percentile(
      some.map(({ ms }) => ms),
      0.95,
    );
  const strayed = samples.map(({ off }) => off);
  report(`The search for a ${name} hint, 95th percentile of ${strayed.length}`, slow(strayed), 'ms');
  for (const [result, words] of Object.entries({
    solved: 'winnable',
    unsolvable: 'proved lost',
    'gave-up': 'given up',
  })) {
    const some = strayed.filter((each) => each.result === result);
    if (some.length > 0) report(`  of the ${some.length} ${words}`, slow(some), 'ms');
  }
  report('  from positions on the solution', slow(samples.map(({ on }) => on)), 'ms');
}

async function rawSpeed(rooms: readonly Level[]) {
  let positions = 0;
  const ms = timed(() => {
    for (const level of rooms) {
      const outcome = runToEnd(searchFewest(puzzleOf(level), { budget }));
      if (outcome.result !== 'solved') throw new Error(`Room ${level.details.id} was not solved.`);
      positions += outcome.positions;
    }
  });
  report('Positions expanded, solving every castle room', (positions / ms) * 1000, 'a second', { least: 2e6 });
  // The last gate never opens, so every position must be seen.
  const legend = { D: { kind: 'gate', group: 'never' } };
  const lost = await openLevel({
    format: 1,
    game: 'castle',
    legend,
    map: ['@....#', '.$.H..', '..#.$.', '.....D', '##..#>'],
  });
  const started = performance.now();
  const outcome = runToEnd(searchFewest(puzzleOf(lost), { budget }));
  const provedIn = outcome.result === 'unsolvable' ? performance.now() - started : Number.POSITIVE_INFINITY;
  report(`A 6×5 room of ${outcome.positions.toLocaleString('en')} positions, proved lost in`, provedIn, 'ms', {
    most: 1000,
  });
}

/** A level with one tile changed. An edit that changes nothing, or leaves no level to play, needs no search, so is drawn again. */
function edit(level: Level, random: Random): Level {
  const kinds =
    level.game.name === 'castle' ? ['wall', 'water', 'low-wall', 'box', 'heavy'] : ['wall', 'water', 'fuel'];
  const brushes = [[], ...kinds.map((kind) => [{ kind }])];
  const inside = [...level.cells.keys()].filter((index) => level.cells[index][0]?.kind !== 'outside');
  for (;;) {
    const edited = { ...level, cells: level.cells.with(pick(random, inside), pick(random, brushes)) };
    if (fingerprint(edited) !== fingerprint(level) && faultsOf(edited).length === 0) return edited;
  }
}

function verdicts(levels: readonly Level[]) {
  const random = seededRandom('edits');
  const edits = levels.flatMap((level) => Array.from({ length: 4 }, () => edit(level, random)));
  const results: string[] = [];
  const times = edits.map((level) => timed(() => results.push(runToEnd(judgeSolvability(level, castleSolver)).result)));
  report(
    `The search for a verdict after a one-tile edit, 95th percentile of ${times.length}`,
    percentile(times, 0.95),
    'ms',
    {
      most: 500,
    },
  );
  report('  given up', results.filter((result) => result === 'gave-up').length, 'edits');
}

export async function hinting() {
  searches('castle', await campaign('castle'), 10);
  searches('reactor', await campaign('reactor'), 20);
  report('Most memory held by this process so far', process.resourceUsage().maxRSS / 1024, 'MB', { most: 256 });
}

export async function solver() {
  const [rooms, plants] = [await campaign('castle'), await campaign('reactor')];
  await rawSpeed(rooms);
  verdicts([...rooms, ...plants]);
  report(
    'A castle room’s link after the site’s address, median',
    percentile(
      rooms.map((level) => `#/link/${makeLink({ level: levelData(level) })}`.length),
      0.5,
    ),
    'characters',
    { most: 500 },
  );
}
