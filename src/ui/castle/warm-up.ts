import { mainWayOf } from '../../games/campaign';
import { loadLevel } from '../../games/campaign-levels';
import { castleCampaign } from '../../games/castle/campaign';
import type { CastleLevel } from '../../games/castle/game';
import { loadImage, loadLayout } from '../../presenter/sheets';
import { sharedStage } from '../stage';
import { loadRoomsBelow } from './neighbours';
import { loadRoomView } from './room-ui';

export const fetchSheet = (name: string) => Promise.allSettled([loadLayout(name), loadImage(name)]);

/** Asks at once for all that the first room needs, which would otherwise be fetched one step after another. */
export function warmUp() {
  Promise.allSettled([
    sharedStage(),
    loadRoomView(),
    loadLevel(castleCampaign, mainWayOf(castleCampaign)[0]).then((first) => loadRoomsBelow(first as CastleLevel)),
    ...['things', 'floor-1'].map(fetchSheet),
  ]);
}

/** The rest of it, once the save has said what he wears. */
export const warmUpOutfit = (outfit: string) => fetchSheet(`hero-${outfit}`);
