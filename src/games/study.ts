// What an author wants to know while a level is still an idea.
import { makeMoves } from '../formats/moves';
import { type PuzzleEvent, playOut } from '../sim/puzzle';
import { searchFewest } from '../solver/search';
import type { Task } from '../solver/task';
import { type Level, type Part, puzzleOf } from './game';
import { CHECK_BUDGET } from './game-solver';
import { idleParts } from './lessons';

/** Some mechanics, shown by one move. */
type Deed = readonly string[];

export interface Study {
  readonly solution: string;
  readonly fewest: number;
  readonly positions: number;
  /** The moves of that win, counted from 1, at which it starts doing something else. */
  readonly story: { readonly move: number; readonly does: Deed }[];
  /** What every win does: mechanics alone, and pairs of them in one move. */
  readonly needs: Deed[];
  /** The shortest win without each mechanic that it can do without. */
  readonly waysRound: { readonly without: string; readonly moves: string }[];
  readonly idle: Part[];
}

const pairsIn = (deed: Deed) => deed.flatMap((first, index) => deed.slice(index + 1).map((second) => [first, second]));

const distinct = (deeds: readonly Deed[]) => [...new Map(deeds.map((deed) => [`${deed}`, deed])).values()];

export function* study(level: Level): Task<Study | 'unsolvable' | 'gave-up'> {
  const puzzle = puzzleOf(level);
  const { mechanics } = level.game;
  const best = yield* searchFewest(puzzle, { budget: CHECK_BUDGET });
  if (best.result !== 'solved') return best.result;
  const searchWithout = (deed: Deed) => {
    const forbids = (batch: readonly PuzzleEvent[]) => deed.every((name) => mechanics[name](batch));
    return searchFewest(puzzle, { budget: CHECK_BUDGET, forbids });
  };

  const { batches, cost } = playOut(puzzle, best.moves);
  const deeds = batches
    .map((batch, index) => ({ move: index + 1, does: Object.keys(mechanics).filter((name) => mechanics[name](batch)) }))
    .filter(({ does }) => does.length > 0);
  const lessons: string[] = [];
  const waysRound: Study['waysRound'] = [];
  for (const without of new Set(deeds.flatMap(({ does }) => does))) {
    const outcome = yield* searchWithout([without]);
    if (outcome.result === 'unsolvable') lessons.push(without);
    if (outcome.result === 'solved') waysRound.push({ without, moves: makeMoves(puzzle, outcome.moves) });
  }
  const needs: Deed[] = lessons.map((name) => [name]);
  for (const pair of distinct(deeds.flatMap(({ does }) => pairsIn(does.filter((name) => lessons.includes(name)))))) {
    if ((yield* searchWithout(pair)).result === 'unsolvable') needs.push(pair);
  }
  return {
    solution: makeMoves(puzzle, best.moves),
    fewest: cost,
    positions: best.positions,
    story: deeds.filter(({ does }, index) => `${does}` !== `${deeds[index - 1]?.does}`),
    needs,
    waysRound,
    idle: yield* idleParts(level, cost, lessons, CHECK_BUDGET),
  };
}
