import type { Campaign } from '../../games/campaign';
import { endingOf, isAllSolved } from '../../store/campaign';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import './byline.css';

/** Who made a pack, and the way to its ending once that is earned: its stairs need not lead there. */
export function Byline({ campaign }: { campaign: Campaign }) {
  const { pack } = campaign;
  const isDone = useSelector((state) => pack && isAllSolved(state, campaign));
  if (!pack?.author && !isDone) return null;
  return (
    <div class="byline">
      {pack?.author && <p>by {pack.author}</p>}
      {isDone && (
        <Button icon="star" to={endingOf(campaign)}>
          The end
        </Button>
      )}
    </div>
  );
}
