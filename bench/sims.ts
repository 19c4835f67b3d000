import { readFileSync } from 'node:fs';
import { readCampContent } from '../src/formats/camp-content';
import { type Level, puzzleOf } from '../src/formats/game';
import { openLevel } from '../src/formats/level';
import { parseMoves } from '../src/formats/moves';
import { enqueue } from '../src/sim/camp/queue';
import { newCamp } from '../src/sim/camp/state';
import { catchUp, LONGEST_AWAY_MS } from '../src/sim/camp/time';
import { pick, seededRandom } from '../src/sim/random';
import type { ReactorPuzzle } from '../src/sim/reactor/puzzle';
import { Attempt } from '../src/store/attempt';
import { campaign, enlarged, largestRoom, rateOf, report, timed } from './measure';

const INPUTS_A_LEVEL = 2000;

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
  report('  undo kept for a move, in the worst room', bytesAMove, 'bytes', { most: 200 });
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
  inputs('a 128×128 room', [await openLevel(largestRoom())]);
}

function pulseMs(level: Level): number {
  const puzzle = puzzleOf(level) as ReactorPuzzle;
  const state = puzzle.start.slice();
  let best = Number.POSITIVE_INFINITY;
  for (let round = 0; round < 5; round++) {
    const ms = timed(() => {
      for (let count = 0; count < 100; count++) {
        state.set(puzzle.start);
        puzzle.clockwork.pulse(state, [], puzzle.start);
      }
    });
    best = Math.min(best, ms / 100);
  }
  return best;
}

async function reactor() {
  const levels = await campaign('reactor');
  levels.forEach(pulseMs);
  const [slowest] = levels.map((level) => ({ level, ms: pulseMs(level) })).sort((a, b) => b.ms - a.ms);
  report(`A pulse with its events, slowest campaign level (${slowest.level.details.id})`, slowest.ms, 'ms', {
    most: 0.2,
  });
  report('  the same at ten times the size costs', pulseMs(enlarged(slowest.level, 10)) / slowest.ms, 'times', {
    most: 12,
  });
}

function camp() {
  const content = readCampContent(JSON.parse(readFileSync('levels/camp.json', 'utf8')));
  const creditADay = (chores: string[]) => {
    const away = { ...newCamp(content, 0), flags: [content.loopFlag], loop: true };
    for (const id of chores) enqueue(content, away, id);
    return timed(() => catchUp(content, away, LONGEST_AWAY_MS));
  };
  report('24 hours away on a looping queue, first call', creditADay(['rest', 'gather', 'scout']), 'ms', { most: 50 });
  report('  with a queue of 50', creditADay(['gather', ...Array<string>(50).fill('scout')]), 'ms');
}

export async function sims() {
  camp();
  await castle();
  await reactor();
}
