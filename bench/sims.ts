import { readFileSync } from 'node:fs';
import { readCampContent } from '../src/formats/camp-content';
import { parseMoves } from '../src/formats/moves';
import { type Level, puzzleOf } from '../src/games/game';
import { openLevel } from '../src/games/level';
import { enqueue } from '../src/sim/camp/queue';
import { newCamp } from '../src/sim/camp/state';
import { catchUp, LONGEST_AWAY_MS } from '../src/sim/camp/time';
import { playOut, type State } from '../src/sim/puzzle';
import { pick, seededRandom } from '../src/sim/random';
import type { ReactorPuzzle } from '../src/sim/reactor/puzzle';
import { Attempt } from '../src/store/attempt';
import { campaign, enlarged, LARGEST, largestRoom, rateOf, report, timed } from './measure';

const INPUTS_A_LEVEL = 2000;
const PULSING_MS = 300;

function inputs(name: string, levels: readonly Level[], leastRate?: number) {
  const random = seededRandom(1);
  const runs = levels
    .map((level) => puzzleOf(level))
    .map((puzzle) => ({ puzzle, moves: Array.from({ length: INPUTS_A_LEVEL }, () => pick(random, puzzle.moves)) }));
  let bytesAMove = 0;
  const rate = rateOf(() => {
    for (const { puzzle, moves } of runs) {
      const attempt = new Attempt(puzzle);
      for (const move of moves) {
        attempt.play([move], () => {});
        if (attempt.status !== 'playing') attempt.history.undo();
      }
      bytesAMove = Math.max(bytesAMove, attempt.history.bytes / attempt.history.length);
    }
    return runs.length * INPUTS_A_LEVEL;
  });
  report(`Seeded inputs with events and undo, ${name}`, rate, 'a second', leastRate ? { least: leastRate } : undefined);
  report('  undo kept for a move, mean in the worst room', bytesAMove, 'bytes', { most: 200 });
}

async function castle() {
  const rooms = await campaign('castle');
  const runs = rooms.map((level) => {
    const puzzle = puzzleOf(level);
    return { puzzle, state: puzzle.start.slice(), moves: parseMoves(puzzle, level.details.solution ?? '') };
  });
  const replayAll = () => {
    let steps = 0;
    for (const { puzzle, state, moves } of runs) {
      state.set(puzzle.start);
      for (const move of moves) if (puzzle.step(state, move)) steps++;
    }
    return steps;
  };
  report('Sim steps, replaying the stored solutions', rateOf(replayAll), 'a second', { least: 5e6 });
  inputs('campaign rooms', rooms, 1e6);
  inputs(LARGEST, [await openLevel(largestRoom())]);
}

/** The mean time of a pulse from each of these positions in turn. */
function pulseMs(puzzle: ReactorPuzzle, positions: readonly State[]): number {
  const state = puzzle.start.slice();
  const pulseEach = () => {
    for (const position of positions) {
      state.set(position);
      puzzle.pulseRunner.pulse(state, [], position);
    }
    return positions.length;
  };
  return 1000 / rateOf(pulseEach, PULSING_MS);
}

function pulseOnSolutionMs(level: Level): number {
  const puzzle = puzzleOf(level) as ReactorPuzzle;
  const moves = parseMoves(puzzle, level.details.solution ?? '');
  return pulseMs(
    puzzle,
    moves.map((_, count) => playOut(puzzle, moves.slice(0, count)).state),
  );
}

function firstPulseMs(level: Level): number {
  const puzzle = puzzleOf(level) as ReactorPuzzle;
  return pulseMs(puzzle, [puzzle.start]);
}

async function reactor() {
  const levels = await campaign('reactor');
  const [{ level, ms }] = levels.map((level) => ({ level, ms: pulseOnSolutionMs(level) })).sort((a, b) => b.ms - a.ms);
  report(`A pulse with its events, mean along the slowest level’s solution (${level.details.id})`, ms, 'ms', {
    most: 0.2,
  });
  report(
    '  its first pulse at ten times the size costs',
    firstPulseMs(enlarged(level, 10)) / firstPulseMs(level),
    'times',
    {
      most: 12,
    },
  );
}

function camp() {
  const content = readCampContent(JSON.parse(readFileSync('levels/camp.json', 'utf8')));
  const creditADay = (name: string, chores: string[]) => {
    const away = { ...newCamp(content, 0), flags: [content.loopFlag], loop: true };
    for (const id of chores) if (enqueue(content, away, id)) throw new Error(`The camp refused ${id}.`);
    const ms = timed(() => catchUp(content, away, LONGEST_AWAY_MS));
    if (!away.active) throw new Error('The camp went idle.');
    report(`${name} (${away.finished.toLocaleString('en')} chores done)`, ms, 'ms', { most: 50 });
  };
  creditADay('24 hours away on a looping queue of 3, first call', ['rest', 'gather', 'scout']);
  creditADay('  then with a queue of 50', ['gather', ...Array<string>(50).fill('scout')]);
}

export async function sims() {
  camp();
  await castle();
  await reactor();
}
