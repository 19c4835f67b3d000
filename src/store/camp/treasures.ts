import { loadCampaign } from '../../games/campaign-levels';
import { BIG_TOP } from '../../games/castle/big-top';
import { castleCampaign } from '../../games/castle/campaign';
import { type Castle, treasuresIn } from '../../games/castle/links';

/** Every treasure in the castle, from the top floor down, and the big top last of all. */
export async function loadTreasures() {
  const treasures = treasuresIn((await loadCampaign(castleCampaign)) as Castle);
  return treasures.toSorted((a, b) => Number(a.id === BIG_TOP) - Number(b.id === BIG_TOP));
}
