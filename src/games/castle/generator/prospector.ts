import type { Random } from '../../../sim/random';
import type { Task } from '../../../solver/task';
import type { Recipe } from './recipes';
import { sketchRoom, varySketch } from './sketch';
import { type Candidate, surveyStarts } from './survey';
import type { Band } from './week';

/** A climb starts from the best of this many sketches, and ends after this many in a row that gain nothing. */
const FRESH_SKETCHES = 4;
const MOST_STALE = 10;
/** A sketch's best starts are much alike, and tend to fail together. */
const STARTS_KEPT = 2;

const bestFirst = (one: Candidate, other: Candidate) => other.score - one.score || one.win.length - other.win.length;

/** Gathers candidates for a recipe, by climbing from one sketch to the next a tile at a time. */
export class Prospector {
  private readonly found: Candidate[] = [];
  private climb: { summit?: Candidate; sketches: number; stale: number } = { sketches: 0, stale: 0 };

  constructor(
    private readonly recipe: Recipe,
    private readonly band: Band,
    private readonly random: Random,
  ) {}

  /** Gives up the best candidate so far, if it ranks as high as this. */
  take(score: number): Candidate | undefined {
    if (!(this.found[0]?.score >= score)) return undefined;
    // It will be asked for another only if this one fails, and then its relatives are likely to.
    if (this.found[0].sketch === this.climb.summit?.sketch) this.climb = { sketches: 0, stale: 0 };
    return this.found.shift();
  }

  /** Tries one more sketch. */
  *dig(): Task<void> {
    const { recipe, band, random, climb } = this;
    const { summit } = climb;
    const isClimbing = ++climb.sketches > FRESH_SKETCHES && summit;
    const sketch = isClimbing ? varySketch(random, summit.sketch) : sketchRoom(random, recipe);
    const starts = yield* surveyStarts(sketch, recipe, band.longest, random);
    const kept = starts
      .filter(({ score }) => score <= band.most)
      .sort(bestFirst)
      .slice(0, STARTS_KEPT);
    this.found.push(...kept);
    this.found.sort(bestFirst);

    const gain = (kept[0]?.score ?? -1) - (summit?.score ?? 0);
    if (gain >= 0) climb.summit = kept[0];
    climb.stale = gain > 0 ? 0 : climb.stale + 1;
    if (climb.stale === MOST_STALE) this.climb = { sketches: 0, stale: 0 };
  }
}
