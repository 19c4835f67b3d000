import type { Campaign } from '../../games/campaign';
import type { Grade } from './grade';

/** How a campaign's map of tokens looks. Pictures are named as in the `map` sheet. */
export interface MapTheme {
  readonly campaign: Campaign;
  readonly title: string;
  readonly scenery: string;
  /** A chapter's picture is this, a dash and its number. */
  readonly band: string;
  tokenPicture(grade: Grade): string;
}
