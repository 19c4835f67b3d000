import type { Campaign } from '../../games/campaign';
import { endingOf, isAllSolved } from '../../store/campaign';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { lazyPart } from '../kit/lazy-part';
import './byline.css';

const Share = lazyPart(async () => (await import('../packs/share-button')).ShareButton);

/** Who made a pack, a way to pass it on, and the way to its ending once that is earned: its stairs need not lead there. */
export function Byline({ campaign }: { campaign: Campaign }) {
  const { pack } = campaign;
  const isDone = useSelector((state) => pack && isAllSolved(state, campaign));
  if (!pack) return null;
  return (
    <div class="byline">
      {pack.author && <p>by {pack.author}</p>}
      {isDone && (
        <Button icon="star" to={endingOf(campaign)}>
          The end
        </Button>
      )}
      <Share text={pack.text} />
    </div>
  );
}
