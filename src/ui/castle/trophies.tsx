import type { Campaign } from '../../games/campaign';
import { type Castle, treasuresIn } from '../../games/castle/links';
import { standingOf } from '../../store/castle/standing';
import { useSelector } from '../kit/hooks';
import { plural } from '../kit/words';
import { TreasurePicture } from './treasure-picture';
import { treasureTitle } from './words';

/** What he has found in an author's castle, for its ending. */
export function Trophies({ campaign }: { campaign: Campaign }) {
  const { treasures } = useSelector((state) => standingOf(state, campaign));
  const all = treasuresIn(campaign.pack?.levels as Castle);
  const found = all.filter(({ id }) => treasures.includes(id));
  if (all.length === 0) return null;
  return (
    <>
      <p>
        {found.length} of {plural(all.length, 'treasure')} found.
      </p>
      <div class="trophies">
        {found.map((treasure) => (
          <TreasurePicture key={treasure.id} id={treasure.id} label={treasureTitle(treasure)} />
        ))}
      </div>
    </>
  );
}
