import { castleCampaign } from '../../games/castle/campaign';

export const HARD_ROOMS = castleCampaign.chapters.flatMap(({ optional = [] }) => optional);
