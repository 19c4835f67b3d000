import { type Level, puzzleOf } from '../src/formats/game';
import { faultsOf, openLevel } from '../src/formats/level';
import { makeLink } from '../src/formats/link';
import { parseMoves } from '../src/formats/moves';
import { levelData } from '../src/formats/write-level';
import { type Puzzle, playOut, type State } from '../src/sim/puzzle';
import { pick, type Random, seededRandom } from '../src/sim/random';
import { DIFFICULTIES, type Difficulty } from '../src/solver/difficulty';
import { generateRoom } from '../src/solver/generate';
import { findWay } from '../src/solver/hints';
import { DESKTOP_BYTES, type Outcome } from '../src/solver/outcome';
import { searchFewest } from '../src/solver/search';
import { runToEnd } from '../src/solver/task';
import { judgeSolvability } from '../src/solver/verdict';
import { campaign, percentile, report, timed } from './measure';

const budget = { positions: 3e6, bytes: DESKTOP_BYTES };

/** Makes random moves until `count` of them have changed something besides the player's own place. */
function stray(puzzle: Puzzle, from: State, count: number, random: Random): State {
  const state = from.slice();
  for (let made = 0, tries = 0; made < count && tries < 2000; tries++) {
    const { state: next, batches, cost } = playOut(puzzle, [pick(random, puzzle.moves)], state);
    if (puzzle.status(next) !== 'playing') continue;
    state.set(next);
    const events = batches[0] as { type: string; what?: string }[];
    const movesObject = events.some(({ type, what }) => type === 'moved' && what !== 'player' && what !== 'ghost');
    if (cost > 0 && (movesObject || events.some(({ type }) => type === 'stepped'))) made++;
  }
  return state;
}

function hints(name: string, levels: readonly Level[], triesALevel: number) {
  const random = seededRandom(name);
  const times: Record<Outcome['result'], number[]> = { solved: [], unsolvable: [], 'gave-up': [] };
  const onSolution: number[] = [];
  for (const level of levels) {
    const puzzle = puzzleOf(level);
    const moves = parseMoves(puzzle, level.details.solution ?? '');
    const ask = (from: State) => runToEnd(findWay(puzzle, from, [{ from: puzzle.start, moves }]));
    for (let count = 0; count < triesALevel; count++) {
      const { state } = playOut(puzzle, moves.slice(0, Math.floor(random() * moves.length)));
      const off = stray(puzzle, state, 1 + Math.floor(random() * 10), random);
      onSolution.push(timed(() => ask(state)));
      const started = performance.now();
      times[ask(off).result].push(performance.now() - started);
    }
  }
  const inTime = (some: number[]) => some.filter((ms) => ms <= 300).length;
  const { solved, unsolvable } = times;
  report(
    `Hints, ${name}: answered within 300 ms, of ${onSolution.length}`,
    (100 * (inTime(solved) + inTime(unsolvable))) / onSolution.length,
    '%',
    { least: 95 },
  );
  report(`  ${solved.length} winnable, 95th percentile`, percentile(solved, 0.95), 'ms');
  report(`  ${unsolvable.length} proved lost, 95th percentile`, percentile(unsolvable, 0.95), 'ms');
  report('  on the solution, 95th percentile', percentile(onSolution, 0.95), 'ms');
}

async function rawSpeed(rooms: readonly Level[]) {
  let positions = 0;
  const ms = timed(() => {
    for (const level of rooms) positions += runToEnd(searchFewest(puzzleOf(level), { budget })).positions;
  });
  report('Positions expanded, solving every campaign room', (positions / ms) * 1000, 'a second', { least: 2e6 });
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

function verdicts(levels: readonly Level[]) {
  const random = seededRandom('edits');
  const times = levels.flatMap((level) =>
    Array.from({ length: 4 }, () => {
      const inside = [...level.cells.keys()].filter((index) => level.cells[index][0]?.kind !== 'outside');
      const kind = pick(
        random,
        level.game.name === 'castle'
          ? ['floor', 'wall', 'water', 'low-wall', 'box', 'heavy']
          : ['floor', 'wall', 'water', 'fuel'],
      );
      const edited = { ...level, cells: level.cells.with(pick(random, inside), kind === 'floor' ? [] : [{ kind }]) };
      return timed(() => faultsOf(edited).length > 0 || runToEnd(judgeSolvability(edited)));
    }),
  );
  report(`Editor’s verdict after a one-tile edit, 95th percentile of ${times.length}`, percentile(times, 0.95), 'ms', {
    most: 500,
  });
}

export async function hinting() {
  hints('castle', await campaign('castle'), 10);
  hints('reactor', await campaign('reactor'), 20);
  report('Most memory held by this process so far', process.resourceUsage().maxRSS / 1024, 'MB', { most: 256 });
}

export async function solver() {
  const [rooms, plants] = [await campaign('castle'), await campaign('reactor')];
  await rawSpeed(rooms);
  verdicts([...rooms, ...plants]);
  report(
    'A campaign room’s link after the site’s address, median',
    percentile(
      rooms.map((level) => `#/link/${makeLink({ level: levelData(level) })}`.length),
      0.5,
    ),
    'characters',
    { most: 500 },
  );
  for (const difficulty of Object.keys(DIFFICULTIES) as Difficulty[]) {
    const times = Array.from({ length: 200 }, (_, seed) =>
      timed(() => runToEnd(generateRoom(`bench-${seed}`, difficulty))),
    );
    report(`A generated ${difficulty} room, 95th percentile of 200 seeds`, percentile(times, 0.95), 'ms', {
      most: 1000,
    });
  }
}
