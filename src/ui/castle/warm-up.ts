import { castleCampaign } from '../../games/castle/campaign';
import { loadImage, loadLayout } from '../../presenter/sheets';
import { sharedStage } from '../stage';
import { loadRoomView } from './room-ui';

const fetchSheet = (name: string) => Promise.allSettled([loadLayout(name), loadImage(name)]);

/** Asks at once for all that the first room needs, which would otherwise be fetched one step after another. */
export function warmUp() {
  Promise.allSettled([
    sharedStage(),
    loadRoomView(),
    castleCampaign.loadFiles(),
    ...['things', 'floor-1'].map(fetchSheet),
  ]);
}

/** The rest of it, once the save has said what he wears. */
export const warmUpOutfit = (outfit: string) => fetchSheet(`hero-${outfit}`);
