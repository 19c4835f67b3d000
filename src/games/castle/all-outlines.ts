// Run by the build, which ships only the result.
import { hasCrossings } from '../../sim/castle/visits';
import { loadCampaign } from '../campaign-levels';
import { castleCampaign } from './campaign';
import type { CastleLevel } from './game';
import { outlineOf } from './outline';

const rooms = (await loadCampaign(castleCampaign)) as ReadonlyMap<string, CastleLevel>;

// Outlines are in the first download. A room of the climb that only stairs lead to can go by its id.
export default [...rooms]
  .filter(([, level]) => !level.details.climb || hasCrossings(level))
  .map(([id, level]) => [id, outlineOf(level)]);
