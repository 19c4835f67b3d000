import { makeMoves } from '../../../formats/moves';
import type { CastlePuzzle } from '../../../sim/castle/puzzle';
import { pick, type Random, seededRandom } from '../../../sim/random';
import type { Task } from '../../../solver/task';
import { puzzleOf } from '../../game';
import { rankRoom } from '../difficulty';
import type { CastleLevel } from '../game';
import { OUTLINE_FAMILIES } from './outline';
import { Prospector } from './prospector';
import { proveRoom } from './prove';
import { RECIPES, type Recipe } from './recipes';
import { DIFFICULTIES, type Difficulty, dayNumber, type Theme, themeOn, WEEK } from './week';
import { nameRoom, nudgeFor, ruleFor } from './words';

/** Over this many positions, the rank that will do falls from the one hoped for to the least allowed. */
const PATIENCE = 250_000;
/** A position with the robot in it takes about twice as long. */
const PATIENCE_WITH_ROBOT = PATIENCE / 2;

interface Order {
  readonly theme: Theme;
  readonly recipe: Recipe;
  /** Of its outline, where that matters. */
  readonly family?: number;
}

function* search({ theme, recipe, family }: Order, random: Random, spent: () => number): Task<CastleLevel> {
  const band = DIFFICULTIES[theme.difficulty];
  const { least, hope, most } = band;
  const patience = theme.id === 'robot' ? PATIENCE_WITH_ROBOT : PATIENCE;
  const prospector = new Prospector(recipe, band, random);
  for (;;) {
    const candidate = prospector.take(Math.max(least, hope - ((hope - least) * spent()) / patience));
    if (!candidate) {
      yield* prospector.dig();
      continue;
    }
    const room = yield* proveRoom(candidate, recipe.teaches, family);
    if (!room) continue;
    const { level, win } = room;
    const { score } = yield* rankRoom(level, win);
    if (score < least || score > most || win.length > band.longest) continue;
    const puzzle = puzzleOf(level) as CastlePuzzle;
    const details = {
      ...nameRoom(random, theme),
      flavour: ruleFor(recipe.teaches),
      nudge: nudgeFor(puzzle, win),
      teaches: recipe.teaches,
      solution: makeMoves(puzzle, win),
      par: win.length,
      fewest: true,
    };
    return { ...level, details };
  }
}

/** The same draws give the same room on every machine, because effort is counted in positions. */
function* fill(order: Order, random: Random): Task<CastleLevel> {
  let spent = 0;
  const task = search(order, random, () => spent);
  for (;;) {
    const pause = task.next();
    if (pause.done) return pause.value;
    spent += pause.value;
    yield pause.value;
  }
}

function dailyRoom(date: string): Task<CastleLevel> {
  const [day, theme] = [dayNumber(date), themeOn(date)];
  const recipes = RECIPES[theme.id];
  const recipe = recipes[Math.floor(day / WEEK.length) % recipes.length];
  return fill({ theme, recipe, family: day % OUTLINE_FAMILIES }, seededRandom(`daily/${date}`));
}

/** A room of any theme that has this difficulty. */
function endlessRoom(seed: string, difficulty: Difficulty): Task<CastleLevel> {
  const random = seededRandom(`${difficulty}/${seed}`);
  const theme = pick(
    random,
    WEEK.filter((each) => each.difficulty === difficulty),
  );
  return fill({ theme, recipe: pick(random, RECIPES[theme.id]) }, random);
}

/** A daily room's seed is its date. */
export const generateRoom = (seed: string, kind: Difficulty | 'daily') =>
  kind === 'daily' ? dailyRoom(seed) : endlessRoom(seed, kind);
