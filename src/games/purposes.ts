// What a change to a level can be for, and how one is judged for it.
import type { Task } from '../solver/task';
import type { GameSolver, Thought } from './game-solver';
import { type Finding, isWin, type Prover, type Trial, type Win } from './prover';
import type { Tweak } from './tweaks';

/**
 * `known-win`: the level is too large to tell whether it can be won, so a change is one that has a win.
 * `too-large`: it can be won, but its fewest moves are out of reach, so nothing can be proved of a change.
 */
export type Aim = 'winnable' | 'known-win' | 'needed' | 'deeper' | 'too-large';

/** What is shown to be true of a changed level. */
export interface Effect {
  readonly win: Win;
  readonly isFewest: boolean;
  /** Mechanics that were not needed and are proved to be, and those that were meant to be and are shown not to be. */
  readonly gains: readonly string[];
  readonly losses: readonly string[];
  /** How much more its win has of each than the level's own. */
  readonly thought?: Thought;
  /** The greater, the better a suggestion. */
  readonly worth: number;
}

/** `no` is certain, and `gave-up` is not. */
export type Judged = Effect | 'no' | 'gave-up';

export interface Purpose {
  readonly aim: Aim;
  readonly mechanic?: string;
  /** The least that a win of the level costs now, if that is known. */
  readonly fewest?: number;
  /** How likely a change is to serve, from the known wins that survive it. It is undefined if they rule it out. */
  promise(tweak: Tweak, wins: readonly Win[]): number | undefined;
  /** Finds a win, and the best that its effect may turn out to be. */
  attempt(trial: Trial): Task<Judged>;
  /** Proves or disproves that. */
  confirm?(trial: Trial, hope: Effect): Task<Judged>;
}

/** A mechanic that is needed counts for as much as a detour. */
const MECHANIC_WORTH = 3;
/** Of the whole budget: what the level itself may take, what one search of a change may, and when to stop asking what it needs. */
const SHARES = { level: 1 / 3, change: 1 / 12, lessons: 0.4, others: 0.15 };

const failure = (finding: Exclude<Finding, Win>) => (finding === 'unsolvable' ? 'no' : finding);

const lacking = (mechanics: readonly string[], wins: readonly Win[]) =>
  mechanics.filter((name) => wins.some(({ uses }) => !uses.includes(name)));

interface Setting {
  readonly prover: Prover;
  readonly solver: GameSolver;
  readonly original: Trial;
  /** The mechanics that the level is meant to need. */
  readonly meant: readonly string[];
  /** The positions that one search of a change may take. */
  readonly most: number;
}

/** Of the changes that let it be won, the best leave it the most of a puzzle. */
function mending({ prover, solver, meant, most }: Setting, aim: 'winnable' | 'known-win'): Purpose {
  return {
    aim,
    promise: ({ adds, removes }, wins) => (wins.length > 0 ? 4 : 0) + (removes ? 2 : 0) + (adds ? 0 : 1),
    *attempt(trial) {
      const exact = aim === 'winnable' ? yield* prover.fewest(trial, most) : 'gave-up';
      const win = exact === 'gave-up' ? (prover.knownWins(trial).at(0) ?? (yield* prover.anyWin(trial, most))) : exact;
      if (!isWin(win)) return failure(win);
      const losses = lacking(meant, [win]);
      const thought = isWin(exact) ? (solver.thoughtIn?.(trial.puzzle, win.moves).score ?? 0) : 0;
      const worth = win.uses.length + thought - 10 * MECHANIC_WORTH * losses.length;
      return { win, isFewest: isWin(exact), gains: [], losses, worth };
    },
  };
}

/** Closes a way round something that the level is meant to need, if there is one, and otherwise makes it deeper. */
function* deepening({ prover, solver, original, meant, most }: Setting, best: Win): Task<Purpose> {
  const needs = new Map<string, boolean | undefined>();
  for (const name of new Set([...meant, ...best.uses])) {
    if (prover.hasSpent(meant.includes(name) ? SHARES.lessons : SHARES.others)) break;
    needs.set(name, yield* prover.needs(original, name, best.cost, most / 2));
  }
  const ownWins = prover.knownWins(original);
  const isSpare = (name: string) => needs.get(name) === false || lacking([name], ownWins).length > 0;
  const mechanic = meant.find(isSpare);
  const needed = [...needs.keys()].filter((name) => needs.get(name));
  const mustStay = meant.filter((name) => name === mechanic || !isSpare(name));
  const before = solver.thoughtIn?.(original.puzzle, best.moves);
  // Where walking is free, what a win costs is what is done in it.
  const costWorth = original.puzzle.cost(0) === 0 ? 1 : 0;

  /** Of the shortest wins that are known, the plainest counts. */
  function thoughtGained({ puzzle }: Trial, shortest: readonly Win[]) {
    const [{ win, now }] = shortest
      .map((each) => ({ win: each, now: solver.thoughtIn?.(puzzle, each.moves) }))
      .sort((a, b) => (a.now?.score ?? 0) - (b.now?.score ?? 0));
    if (!now || !before) return { win };
    const more = (part: keyof Thought) => now[part] - before[part];
    return {
      win,
      thought: { detours: more('detours'), returns: more('returns'), reuses: more('reuses'), score: more('score') },
    };
  }
  function weigh(effect: Omit<Effect, 'worth'>): Judged {
    const { win, gains, losses, thought } = effect;
    const worth =
      MECHANIC_WORTH * (gains.length - losses.length) + (thought?.score ?? 0) + costWorth * (win.cost - best.cost);
    return (mechanic ? gains.includes(mechanic) : worth > 0) ? { ...effect, worth } : 'no';
  }

  return {
    aim: mechanic ? 'needed' : 'deeper',
    mechanic,
    fewest: best.cost,
    promise(_, wins) {
      if (lacking(mustStay, wins).length > 0) return undefined;
      // Best if it can still be won, but no longer as it was.
      if (wins.length === 0) return 2;
      return wins[0].cost > best.cost ? 3 : Number(wins.length < ownWins.length);
    },
    *attempt(trial) {
      const found = yield* prover.fewest(trial, most);
      if (!isWin(found)) return failure(found);
      const wins = [found, ...prover.knownWins(trial)];
      if (lacking(mustStay, wins).length > 0) return 'no';
      return weigh({
        ...thoughtGained(
          trial,
          wins.filter(({ cost }) => cost === found.cost),
        ),
        isFewest: true,
        gains: found.uses.filter((name) => isSpare(name) && lacking([name], wins).length === 0),
        losses: lacking(needed, wins),
      });
    },
    *confirm(trial, hope) {
      const now = new Map<string, boolean | undefined>();
      for (const name of new Set([...mustStay, ...hope.gains, ...needed])) {
        now.set(name, yield* prover.needs(trial, name, hope.win.cost, most));
        if (mustStay.includes(name) && now.get(name) === false) return 'no';
      }
      const gains = hope.gains.filter((name) => now.get(name));
      const effect = weigh({ ...hope, gains, losses: needed.filter((name) => now.get(name) === false) });
      return effect === 'no' && hope.gains.some((name) => now.get(name) === undefined) ? 'gave-up' : effect;
    },
  };
}

/** Studies a level to see what it wants most. There is nothing to try for one that is too large. */
export function* choosePurpose(setting: Omit<Setting, 'most'>, budget: number): Task<Purpose | undefined> {
  const { prover, solver, original } = setting;
  const spentBefore = prover.spent;
  let found = yield* prover.fewest(original, budget * SHARES.level);
  const most = Math.max(budget * SHARES.change, found === 'gave-up' ? 0 : 3 * (prover.spent - spentBefore));
  if (isWin(found)) return yield* deepening({ ...setting, most }, found);
  if (found === 'gave-up')
    found =
      prover.knownWins(original).at(0) ??
      (solver.ownSearch ? yield* prover.anyWin(original, budget * SHARES.level) : found);
  return isWin(found) ? undefined : mending({ ...setting, most }, found === 'unsolvable' ? 'winnable' : 'known-win');
}
