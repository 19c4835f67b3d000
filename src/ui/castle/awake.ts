import { chapterOf, packCampaignOf } from '../../games/campaign';
import { castleCampaign, FINALE } from '../../games/castle/campaign';
import { type CastleLevel, floorOf } from '../../games/castle/game';
import { hasPower } from '../../store/castle/standing';
import type { AppState } from '../../store/store';

/** This floor and those above it have the lighter of the two themes. */
const LOWEST_UPPER_FLOOR = 4;

/** Power wakes the castle's own rooms, and not one from a file or the daily. A room of the climb is always awake. */
export function isAwake(level: CastleLevel, state: AppState): boolean {
  const { id = '', climb } = level.details;
  return climb === true || (!packCampaignOf(level) && hasPower(state) && chapterOf(castleCampaign, id) !== undefined);
}

export function wakingMusic(level: CastleLevel, state: AppState) {
  if (!isAwake(level, state)) return undefined;
  if (level.details.id === FINALE && !packCampaignOf(level)) return 'finale';
  return floorOf(level) > LOWEST_UPPER_FLOOR ? 'awake-below' : 'awake-above';
}
