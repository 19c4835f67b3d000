import { basename } from 'node:path';
import { Layout, PLAYERS } from '../src/games/classic/search/layout';
import { type Maze, mazeOf, type Position, WALL } from '../src/games/classic/search/maze';
import { stridesIn } from '../src/games/classic/search/pushes';
import { sideOf } from '../src/games/classic/search/side';
import { classicSolver } from '../src/games/classic/solver';
import { puzzleOf } from '../src/games/game';
import type { ClassicPuzzle } from '../src/sim/classic/puzzle';
import { DIRECTIONS } from '../src/sim/grid';
import type { Move } from '../src/sim/puzzle';
import { type OwnSearch, SHORTENING } from '../src/solver/solve';
import { runToEnd } from '../src/solver/task';
import { levelsInFile, percentile, report, sum, timed } from './measure';

const MOST_POSITIONS = 1_000_000;

/** Breadth first, with no pruning but dead cells, so that it owes nothing to the search that it judges. */
function fewestPushes(maze: Maze, start: Position): number | undefined {
  const { isLive, isTarget } = runToEnd(sideOf(maze));
  const layout = new Layout(maze);
  const seen = new Set<string>();
  for (let [layer, pushes] = [[start], 0]; layer.length > 0; pushes++) {
    const next: Position[] = [];
    for (const { boxes, player } of layer) {
      if (boxes.every((box) => isTarget[box])) return pushes;
      layout.place(boxes);
      layout.divide(player);
      const name = String.fromCharCode(layout.firstCell(), ...boxes.toSorted());
      if (seen.has(name)) continue;
      if (seen.add(name).size + next.length > MOST_POSITIONS) return undefined;
      for (const [index, box] of boxes.entries()) {
        for (const side of DIRECTIONS) {
          const [behind, to] = [maze.next[box * 4 + (side ^ 2)], maze.next[box * 4 + side]];
          if (to !== WALL && isLive[to] && layout.regions[behind] === PLAYERS && layout.regions[to] >= PLAYERS)
            next.push({ boxes: boxes.with(index, to), player: box });
        }
      }
    }
    layer = next;
  }
  return undefined;
}

/** Solves each level, shortens that by pushes as the game does, and holds it against the fewest. */
export async function shortening(files: readonly string[]) {
  const ownSearch = classicSolver.ownSearch as OwnSearch;
  for (const file of files) {
    const levels = await levelsInFile(file);
    const runs = levels.flatMap((level) => {
      const puzzle = puzzleOf(level) as ClassicPuzzle;
      const maze = mazeOf(puzzle);
      const start = maze.positionOf(puzzle.start);
      const fewest = fewestPushes(maze, start);
      if (!fewest) return [];
      const found = runToEnd(ownSearch.search(puzzle, puzzle.start, SHORTENING));
      if (found.result !== 'solved') throw new Error(`A level of ${file} that can be won was not solved.`);
      let shorter: Move[] = [];
      const ms = timed(() => {
        shorter = runToEnd(ownSearch.shorten(puzzle, puzzle.start, found.moves, 'pushes', SHORTENING));
      });
      const [before, after] = [found.moves, shorter].map((moves) => stridesIn(maze, start, moves).length);
      return [{ fewest, before, after, ms }];
    });
    const over = (name: 'before' | 'after') =>
      100 * (sum(runs.map((run) => run[name])) / sum(runs.map(({ fewest }) => fewest)) - 1);
    const [worst, times] = [Math.max(...runs.map(({ after, fewest }) => after / fewest)), runs.map(({ ms }) => ms)];
    report(`${basename(file)}: levels with the fewest pushes proved, of ${levels.length}`, runs.length, '');
    report('Their pushes over the fewest, as found', over('before'), '%');
    report('The same, shortened', over('after'), '%', { most: 3 });
    report('The same, in the worst level', 100 * (worst - 1), '%', { most: 3 });
    report('Time to shorten one, 95th percentile', percentile(times, 0.95), 'ms');
  }
}
