import { landingKey } from '../../sim/castle/crossings';
import { POWER } from '../../sim/castle/things';
import { ropesFrom, ropesInto } from '../../sim/castle/visits';
import { findAll } from '../../sim/grid';
import type { CastleLevel } from './game';

/** What other rooms need to know of a room without its file. */
export interface Outline {
  readonly title?: string;
  /** The ropes that start here. */
  readonly sources: readonly string[];
  /** The ropes that start or end here. */
  readonly ropes: readonly string[];
  /** The landings under its holes, by `landingKey`. */
  readonly drops: readonly string[];
}

export const outlineOf = (level: CastleLevel): Outline => ({
  title: level.details.title,
  sources: ropesFrom(level),
  ropes: [...ropesFrom(level), ...ropesInto(level)].filter((rope) => rope !== POWER),
  drops: findAll(level, 'hole').map(({ thing }) => landingKey(thing.to, thing.landing)),
});
