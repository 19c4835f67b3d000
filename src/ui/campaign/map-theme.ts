import type { Campaign } from '../../games/campaign';
import type { Level } from '../../games/game';
import type { AppState } from '../../store/store';

export type Standing = 'par' | 'solved' | 'open' | 'locked' | 'hidden';

/** How one campaign's map looks. Pictures are named as in the `map` sheet. */
export interface MapTheme {
  readonly campaign: Campaign;
  readonly title: string;
  readonly scenery?: string;
  /** A chapter's picture is this, a dash and its number. */
  readonly band: string;
  tokenPicture(standing: Standing): string;
  /** Whether the strongman stands on the current level. */
  readonly showsHero?: boolean;
  /** What to say of a hidden level that has not been found. */
  readonly hiddenClue?: string;
  hasFoodLeft?(state: AppState, key: string, level: Level): boolean;
}
