import type { Campaign } from '../../games/campaign';
import type { Level } from '../../games/game';
import { isOpen, levelKey } from '../../store/campaign';
import { isAtPar, isSolved } from '../../store/progress';
import type { AppState } from '../../store/store';

/** How far the player has come with a level, and how that is said. */
export const GRADES = { par: 'solved at par', solved: 'solved', open: 'open', locked: 'locked' };
export type Grade = keyof typeof GRADES;

export const WHY_LOCKED = 'Solve an earlier one to open this.';

export function gradeOf(state: AppState, campaign: Campaign, id: string, level: Level | undefined): Grade {
  const key = levelKey(campaign, id);
  if (isSolved(state, key)) return level && isAtPar(state, key, level) ? 'par' : 'solved';
  return isOpen(state, campaign, id) ? 'open' : 'locked';
}
