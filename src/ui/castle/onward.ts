import { castleCampaign, FINALE } from '../../games/castle/campaign';
import { isFirstHalfFinished, levelKey, nextLevel } from '../../store/campaign';
import { hasPower, isBarred } from '../../store/castle/standing';
import type { AppState } from '../../store/store';

export interface Onward {
  readonly to: string;
  readonly words: string;
  /** Why the story goes that way. */
  readonly reason?: string;
}

export const WANTS_POWER = 'The way back up is shut until the power is on. Finish the reactor’s second group.';
export const WANTS_DESCENT = 'The way back up starts at the bottom. Finish the Undercroft first.';

export const TO_THE_DAILY: Onward = { to: 'daily', words: 'Try today’s room' };

/** Where the story goes from here. */
export function onwardInStory(state: AppState): Onward {
  if (!hasPower(state)) return { to: 'reactor', words: 'Send in the robot', reason: WANTS_POWER };
  const next = nextLevel(state, castleCampaign);
  if (!next || (FINALE && !isBarred(state, castleCampaign, FINALE))) return TO_THE_DAILY;
  const to = levelKey(castleCampaign, next);
  return isFirstHalfFinished(state, castleCampaign)
    ? { to, words: 'Climb the castle', reason: 'The shutters are off the wings, and there are stairs going up.' }
    : { to, words: 'Carry on down', reason: WANTS_DESCENT };
}
