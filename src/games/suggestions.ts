// The solver as an author's partner: one-tile changes, each with what is proved of it.
import { makeMoves, pickMoves } from '../formats/moves';
import { samePoint } from '../sim/grid';
import type { Task } from '../solver/task';
import type { Level } from './game';
import type { GameSolver } from './game-solver';
import { faultsOf } from './level';
import { Prover, type Trial } from './prover';
import { type Aim, choosePurpose, type Effect, type Purpose } from './purposes';
import { type Palette, type Tweak, tweaked, tweaksNear } from './tweaks';

export interface Wish {
  readonly palette: Palette;
  /** One that the level should need, in place of those that it teaches. */
  readonly mechanic?: string;
  /** Multiplies the budget. */
  readonly effort: number;
}

export interface Suggestion extends Omit<Effect, 'win' | 'worth'> {
  readonly tweak: Tweak;
  /** A win of the changed level. */
  readonly moves: string;
  readonly cost: number;
}

export interface Ideas extends Pick<Purpose, 'mechanic' | 'fewest'> {
  readonly aim: Aim;
  /** The best first, and each on a cell of its own. */
  readonly suggestions: readonly Suggestion[];
  /** How many changes were settled one way or the other, of how many there are. */
  readonly tried: number;
  readonly possible: number;
}

const POSITIONS = 1_000_000;
const MOST_SUGGESTIONS = 5;
/** How much of the budget may have gone by the end of the first two rounds. The rest is for proofs. */
const SPENT_BY = { screening: 0.6, attempts: 0.8 };
/** Setting up a change costs no search, so a level with very many is screened only so far. */
const MOST_SCREENED = 600;

interface Candidate {
  readonly tweak: Tweak;
  readonly trial: Trial;
}

/** Where he walks: by a win if one is known, and else by the stored solution for as long as it lasts. */
function pathIn({ level, puzzle }: Trial, prover: Prover) {
  const state = puzzle.start.slice();
  const path = [puzzle.playerAt(state)];
  for (const move of prover.knownWins({ level, puzzle }).at(0)?.moves ??
    pickMoves(puzzle, level.details.solution ?? '')) {
    if (puzzle.step(state, move)) path.push(puzzle.playerAt(state));
  }
  return path;
}

/** Replays the known wins after each change. Gives those that are left, likeliest first, and how many are ruled out. */
function* screen(level: Level, tweaks: readonly Tweak[], purpose: Purpose, prover: Prover, effort: number) {
  const problemsIn = (version: Level) => version.game.review(version).problems.length;
  const problems = problemsIn(level);
  const left: (Candidate & { readonly promise: number })[] = [];
  let ruledOut = 0;
  for (const tweak of tweaks.slice(0, MOST_SCREENED * effort)) {
    if (prover.hasSpent(SPENT_BY.screening)) break;
    const changed = tweaked(level, tweak);
    const isSound = faultsOf(changed).length === 0 && problemsIn(changed) <= problems;
    const trial = isSound ? prover.prepare(changed) : undefined;
    const promise = trial && purpose.promise(tweak, prover.knownWins(trial));
    if (trial && promise !== undefined) left.push({ tweak, trial, promise });
    else ruledOut++;
    yield 1;
  }
  return { candidates: left.sort((a, b) => b.promise - a.promise), ruledOut };
}

const byWorth = (a: { effect: Effect }, b: { effect: Effect }) =>
  b.effect.worth - a.effect.worth || b.effect.win.cost - a.effect.win.cost;

/** Tries changes in three rounds, each dearer than the last: a replay, a search for a win, and proofs of what it needs. */
export function* suggest(level: Level, solver: GameSolver, { palette, mechanic, effort }: Wish): Task<Ideas> {
  const { solution, teaches = [] } = level.details;
  const budget = POSITIONS * effort;
  const prover = new Prover(solver, budget, solution ? [solution] : []);
  const original = prover.prepare(level);
  const meant = (mechanic ? [mechanic] : teaches).filter((name) => Object.hasOwn(level.game.mechanics, name));
  const purpose = yield* choosePurpose({ prover, solver, original, meant }, budget);
  prover.keepWins();
  const tweaks = tweaksNear(level, palette, pathIn(original, prover));
  if (!purpose) return { aim: 'too-large', suggestions: [], tried: 0, possible: tweaks.length };

  const { candidates, ruledOut } = yield* screen(level, tweaks, purpose, prover, effort);
  let tried = ruledOut;
  const hopes: (Candidate & { effect: Effect })[] = [];
  for (const { tweak, trial } of candidates) {
    if (prover.hasSpent(purpose.confirm && hopes.length > 0 ? SPENT_BY.attempts : 1)) break;
    const effect = yield* purpose.attempt(trial);
    if (effect === 'no') tried++;
    else if (effect !== 'gave-up') hopes.push({ tweak, trial, effect });
    yield 1;
  }

  const proved: typeof hopes = [];
  for (const hope of hopes.sort(byWorth)) {
    const isWanted =
      proved.length < MOST_SUGGESTIONS && !proved.some(({ tweak }) => samePoint(tweak.at, hope.tweak.at));
    const effect = isWanted ? (purpose.confirm ? yield* purpose.confirm(hope.trial, hope.effect) : hope.effect) : 'no';
    if (effect !== 'gave-up') tried++;
    if (typeof effect === 'object') proved.push({ ...hope, effect });
  }
  const suggestions = proved.sort(byWorth).map(({ tweak, trial, effect: { win, worth: _, ...effect } }) => ({
    ...effect,
    tweak,
    moves: makeMoves(trial.puzzle, win.moves),
    cost: win.cost,
  }));
  return {
    aim: purpose.aim,
    mechanic: purpose.mechanic,
    fewest: purpose.fewest,
    suggestions,
    tried,
    possible: tweaks.length,
  };
}
