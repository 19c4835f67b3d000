// Run by the build, which ships only the result.
import { loadCampaign } from '../campaign-levels';
import { castleCampaign } from './campaign';
import type { CastleLevel } from './game';
import { outlineOf } from './outline';

export default [...(await loadCampaign(castleCampaign))].map(([id, level]) => [id, outlineOf(level as CastleLevel)]);
