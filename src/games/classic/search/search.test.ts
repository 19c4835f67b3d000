import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeMoves, parseMoves } from '../../../formats/moves';
import { build } from '../../../sim/castle/testing';
import { playOut } from '../../../sim/puzzle';
import { pick, seededRandom } from '../../../sim/random';
import { runToEnd } from '../../../solver/task';
import { holds, keyOf, PLENTY } from '../../../testing';
import { puzzleOf } from '../../game';
import { openLevel } from '../../level';
import { readClassicCollection } from '../read';
import shipped from '../shipped';
import { classicSolver } from '../solver';
import { UNTELLABLE } from '../testing';
import { Knots } from './knots';
import { Layout } from './layout';
import { lineUpFor } from './line-up';
import { mazeOf } from './maze';
import { Pruning } from './pruning';
import { pushesOf, stridesIn } from './pushes';
import { winningMoves } from './search';
import { sideOf } from './side';
import { Team } from './team';
import { Walling } from './walling';

const { ownSearch } = classicSolver;
const TOO_BIG = 3000;

/** Every position that the rules allow, with where each move leads and whether it can be won. */
function plainGraph(puzzle) {
  const nodes = new Map([[keyOf(puzzle.start), { state: puzzle.start, to: [], from: [], isWinnable: false }]]);
  for (const node of nodes.values()) {
    fc.pre(nodes.size < TOO_BIG);
    for (const move of puzzle.moves) {
      const state = node.state.slice();
      if (!puzzle.step(state, move) || puzzle.isHopeless(state)) continue;
      const key = keyOf(state);
      if (!nodes.has(key)) nodes.set(key, { state, to: [], from: [], isWinnable: false });
      node.to[move] = nodes.get(key);
      nodes.get(key).from.push(node);
    }
  }
  const winnable = new Set([...nodes.values()].filter(({ state }) => puzzle.isGoal(state)));
  for (const node of winnable) {
    node.isWinnable = true;
    for (const earlier of node.from) winnable.add(earlier);
  }
  return [...nodes.values()];
}

const rooms = fc
  .tuple(
    fc.shuffledSubarray([...Array(30).keys()], { minLength: 20, maxLength: 20 }),
    fc.integer({ min: 1, max: 3 }),
    fc.nat(8),
    fc.nat(4),
    fc.nat(2),
  )
  .map(([places, boxes, walls, spare, home]) => {
    // Boxes go first to the cells away from the edge, or nearly every room would be lost at once.
    const isCentral = (place) => place % 6 > 0 && place % 6 < 5 && place > 5 && place < 24;
    const central = places.filter(isCentral).slice(0, boxes);
    const glyphs = `${'$'.repeat(boxes)}${'+'.repeat(boxes + Number(spare === 0))}@${'*'.repeat(home)}${'#'.repeat(walls)}`;
    const cells = Array(30).fill('.');
    for (const [index, place] of [...new Set([...central, ...places])].entries()) cells[place] = glyphs[index] ?? '.';
    return build(cells.join('').match(/.{6}/g), { '+': 'goal', '*': ['goal', 'box'] }, { rules: 'classic' });
  });

/** What each front finds with no help from the others. A way is replayed, and throws unless it wins. */
function resultsOfEachFront(puzzle, seed = 0) {
  const maze = mazeOf(puzzle);
  const [start, side] = [maze.positionOf(puzzle.start), runToEnd(sideOf(maze))];
  // It only puts the start in the tree.
  const idle = { backward: false, share: 1e-9, joinsAt: 0 };
  return lineUpFor(side, start).map((seat) => {
    const team = new Team(side, new Knots(side), start, [{ ...seat, joinsAt: 0 }, idle], seed);
    while (!team.result) team.advance();
    if (team.result === 'unsolvable') return team.result;
    winningMoves(puzzle, puzzle.start, maze, pushesOf(maze, start, team.result));
    return 'solved';
  });
}

describe('on random rooms, against a plain search', () => {
  test('the whole search agrees, and so does each of its fronts alone', () => {
    const tally = { won: 0, lost: 0, seats: 0 };
    holds(
      fc.property(rooms, fc.nat(7), (puzzle, lane) => {
        const [{ isWinnable }] = plainGraph(puzzle);
        tally[isWinnable ? 'won' : 'lost']++;
        const whole = runToEnd(ownSearch.search(puzzle, puzzle.start, PLENTY, lane));
        expect(whole.result).toBe(isWinnable ? 'solved' : 'unsolvable');
        if (whole.moves) expect(puzzle.isGoal(playOut(puzzle, whole.moves).state)).toBe(true);
        const maze = mazeOf(puzzle);
        const start = maze.positionOf(puzzle.start);
        if (maze.hasStrayBox || start.boxes.length === 0 || start.boxes.length > maze.goals.length) return;
        for (const result of resultsOfEachFront(puzzle, lane)) {
          expect(result).toBe(whole.result);
          tally.seats++;
        }
      }),
      150,
    );
    expect(Math.min(tally.won, tally.lost, tally.seats / 10)).toBeGreaterThan(25);
  });

  test('no rule throws away a win', () => {
    const tally = { frozen: 0, knotted: 0, matched: 0, walled: 0, corral: 0 };
    holds(
      fc.property(rooms, (puzzle) => {
        const nodes = plainGraph(puzzle);
        fc.pre(nodes[0].isWinnable);
        const maze = mazeOf(puzzle);
        const side = runToEnd(sideOf(maze));
        const [knots, layout, walling] = [new Knots(side), new Layout(maze), new Walling(side)];
        const fillsEveryGoal = maze.positionOf(puzzle.start).boxes.length === maze.goals.length;
        const pruning = new Pruning(maze, layout, side.isTarget, side.isLive, fillsEveryGoal);
        const lookAt = ({ boxes, player }) => {
          layout.place(boxes);
          layout.divide(player);
        };
        const pushesFrom = (node) => {
          const position = maze.positionOf(node.state);
          return node.to.flatMap((after, move) => {
            const box = maze.next[position.player * 4 + move];
            return position.boxes.includes(box) ? [{ position, box, move, after }] : [];
          });
        };
        const holdLost = (rule, isRuledOut, { isWinnable }) => {
          if (!isRuledOut) return;
          tally[rule]++;
          expect(isWinnable).toBe(false);
        };
        for (const { position, box, move, after } of nodes.flatMap(pushesFrom)) {
          const to = maze.next[box * 4 + move];
          lookAt(position);
          holdLost('frozen', pruning.freezes(box, to) || !(side.liveSides[to] & (1 << (move ^ 2))), after);
          const pushed = maze.positionOf(after.state);
          lookAt(pushed);
          holdLost('matched', knots.matches(layout, pushed.boxes, box), after);
          holdLost('walled', fillsEveryGoal && walling.cutsOff(layout, pushed.boxes, to), after);
          holdLost('knotted', knots.isTied(layout, to, box), after);
          if (!after.isWinnable || puzzle.isGoal(after.state) || !pruning.focusOnCorral()) continue;
          const walks = new Set([after]);
          for (const node of walks) {
            const pushes = pushesFrom(node).map((push) => push.after);
            for (const next of node.to) if (next && !pushes.includes(next)) walks.add(next);
          }
          tally.corral++;
          expect(
            [...walks].flatMap(pushesFrom).some((push) => push.after.isWinnable && !pruning.rulesOut(push.box)),
          ).toBe(true);
        }
      }),
      60,
    );
    expect(Math.min(...Object.values(tally))).toBeGreaterThan(20);
  });

  test.each([
    ['moves', 1000, 1],
    ['pushes', 1, 1000],
  ])('a wandering win is shortened to the fewest %s', (by, aMove, aPush) => {
    holds(
      fc.property(rooms, fc.array(fc.nat(3), { minLength: 40, maxLength: 80 }), (puzzle, wander) => {
        const nodes = plainGraph(puzzle);
        fc.pre(nodes[0].isWinnable);
        const maze = mazeOf(puzzle);
        const costOf = (from, moves) =>
          moves.length * aMove + stridesIn(maze, maze.positionOf(from), moves).length * aPush;
        const least = new Map([[nodes[0], 0]]);
        const changed = [nodes[0]];
        for (const node of changed) {
          node.to.forEach((after, move) => {
            const cost = least.get(node) + costOf(node.state, [move]);
            if (!after.isWinnable || least.get(after) <= cost) return;
            least.set(after, cost);
            changed.push(after);
          });
        }
        let at = nodes[0];
        const wandered = wander.filter((move) => {
          const isSafe = at.to[move]?.isWinnable && !puzzle.isGoal(at.to[move].state);
          if (isSafe) at = at.to[move];
          return isSafe;
        });
        const win = [...wandered, ...runToEnd(ownSearch.search(puzzle, at.state, PLENTY)).moves];
        const shorter = runToEnd(ownSearch.shorten(puzzle, puzzle.start, win, by, PLENTY));
        const wins = nodes.filter(({ state }) => puzzle.isGoal(state));
        expect(costOf(puzzle.start, shorter)).toBe(Math.min(...wins.map((node) => least.get(node))));
      }),
      40,
    );
  });
});

/** Crowded rooms, too large for a plain search, that can be won because they are made by pulling boxes off their goals. */
const pulledRooms = fc.integer().map((seed) => {
  const random = seededRandom(seed);
  const cells = Array.from({ length: 81 }, (_, at) =>
    at % 9 === 0 || at % 9 === 8 || at < 9 || at > 71 ? '#' : pick(random, [...'###*.......', '.', '*']),
  );
  let player = 40;
  cells[player] = '.';
  const boxes = new Set([...cells.keys()].filter((at) => cells[at] === '*'));
  for (let move = 0; move < 1500; move++) {
    const step = pick(random, [-9, 1, 9, -1]);
    if (cells[player + step] === '#' || boxes.has(player + step)) continue;
    if (random() < 0.4 && boxes.delete(player - step)) boxes.add(player);
    player += step;
  }
  const glyphs = cells.map((cell, at) => {
    const holder = boxes.has(at) ? 1 : at === player ? 2 : 0;
    return cell === '#' ? cell : (cell === '*' ? '+*P' : '.$@')[holder];
  });
  const legend = { '+': 'goal', '*': ['goal', 'box'], P: ['goal', 'player'] };
  return build(glyphs.join('').match(/.{9}/g), legend, { rules: 'classic' });
});

test('no front alone calls a room lost that was made by pulling', () => {
  holds(
    fc.property(pulledRooms, (puzzle) => {
      fc.pre(!puzzle.isEveryBoxHome(puzzle.start));
      expect(resultsOfEachFront(puzzle)).not.toContain('unsolvable');
    }),
    150,
  );
});

const puzzlesIn = async (text) => {
  const { entries, levelOf } = await readClassicCollection(text);
  return entries.map((entry) => puzzleOf(levelOf(entry)));
};

test('each front alone solves the hardest levels that come with the game', async () => {
  for (const puzzle of (await puzzlesIn(shipped)).slice(-12))
    expect(resultsOfEachFront(puzzle)).not.toContain('unsolvable');
});

test('a corral keeps its whole fence, though parts of it are no corral alone', async () => {
  const [puzzle] = await puzzlesIn(' ###| #.#####|##$#. .#|#.$    #|## #$#$#|#.$    #|#@     #|########');
  expect(runToEnd(ownSearch.search(puzzle, puzzle.start, PLENTY)).result).toBe('solved');
});

test('a search with memory carries on after a walk, where one without begins again', async () => {
  const [puzzle] = (await puzzlesIn(shipped)).slice(-1);
  const { positions } = runToEnd(ownSearch.search(puzzle, puzzle.start, PLENTY));
  const half = { ...PLENTY, positions: positions * 0.6 };
  const maze = mazeOf(puzzle);
  const isWalk = (move) => stridesIn(maze, maze.positionOf(puzzle.start), [move]).length === 0;
  const walked = playOut(puzzle, [
    puzzle.moves.find((move) => puzzle.step(puzzle.start.slice(), move) && isWalk(move)),
  ]).state;
  const twice = (search) => [puzzle.start, walked].map((from) => runToEnd(search.search(puzzle, from, half)).result);
  expect([twice(ownSearch), twice(ownSearch.withMemory())]).toEqual([
    ['gave-up', 'gave-up'],
    ['gave-up', 'solved'],
  ]);
});

test('a search whose memory is full starts again, unless it had hardly begun', async () => {
  const puzzle = puzzleOf(await openLevel(UNTELLABLE));
  const within = (bytes) => runToEnd(ownSearch.search(puzzle, puzzle.start, { positions: 100_000, bytes }));
  expect([within(1e5).result, within(20e6).result]).toEqual(['gave-up', 'gave-up']);
  expect(within(1e5).positions).toBeLessThan(20_000);
  expect(within(20e6).positions).toBeGreaterThanOrEqual(100_000);
});

test('a room that begins with every box home keeps a push when shortened', async () => {
  const [puzzle] = await puzzlesIn('#######\n#     #\n#@*   #\n#     #\n#######');
  const shorter = runToEnd(ownSearch.shorten(puzzle, puzzle.start, parseMoves(puzzle, 'udrurrdl'), 'moves', PLENTY));
  expect(makeMoves(puzzle, shorter).toLowerCase()).toBe('rurrdl');
});
