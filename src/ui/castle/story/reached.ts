import { secondHalfOf } from '../../../games/campaign';
import { castleCampaign } from '../../../games/castle/campaign';
import { reactorCampaign } from '../../../games/reactor/campaign';
import { hasBeenTold, hasBegun, hasReachedEnd, isFirstHalfFinished } from '../../../store/campaign';
import { hasPower } from '../../../store/castle/standing';
import { INTERLUDES, type Interlude, isPast } from '../../../store/castle/story';
import type { AppState } from '../../../store/store';

/** Each is also the last part of an address. */
export type EndingName = 'castle' | 'power' | 'reactor' | 'climb';
export type SceneName = Interlude | EndingName;

const ENDINGS: Record<EndingName, (state: AppState) => boolean> = {
  castle: (state) => isFirstHalfFinished(state, castleCampaign),
  power: hasPower,
  reactor: (state) => hasReachedEnd(state, reactorCampaign),
  climb: (state) => hasReachedEnd(state, castleCampaign),
};

export const isEnding = (name: string): name is EndingName => Object.hasOwn(ENDINGS, name);

const interludes = Object.keys(INTERLUDES) as Interlude[];
const climbBegins = interludes.indexOf('wages');

/** In the story's order. */
const SCENES: readonly SceneName[] = [
  ...interludes.slice(0, climbBegins),
  'castle',
  'power',
  ...interludes.slice(climbBegins),
  'climb',
  'reactor',
];

export const scenesReached = (state: AppState) =>
  SCENES.filter((name) => (isEnding(name) ? ENDINGS[name](state) : isPast(state, name)));

/** Whether he has seen an ending, or has gone on to what follows it. */
export const isPastEnding = (state: AppState, name: EndingName) =>
  hasBeenTold(state, name) || (name === 'castle' && hasBegun(state, castleCampaign, secondHalfOf(castleCampaign)));
