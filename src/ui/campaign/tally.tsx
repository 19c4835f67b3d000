import type { Campaign } from '../../games/campaign';
import type { Level } from '../../games/game';
import { hasFoundSecret, levelKey, tallyOf } from '../../store/campaign';
import { isAtPar } from '../../store/progress';
import { useSelector } from '../kit/hooks';
import { Icon } from '../kit/picture';

export function Tally({ campaign, levels }: { campaign: Campaign; levels: ReadonlyMap<string, Level> }) {
  const { solved, total } = useSelector((state) => tallyOf(state, campaign));
  const atPar = useSelector(
    (state) => [...levels].filter(([id, level]) => isAtPar(state, levelKey(campaign, id), level)).length,
  );
  const floors = campaign.chapters.filter(({ hidden }) => hidden);
  const secrets = useSelector((state) => floors.filter((floor) => hasFoundSecret(state, campaign, floor)).length);
  return (
    <>
      <span class="chip">
        <Icon name="tick" label="Solved" /> {solved}/{total}
      </span>
      <span class="chip">
        <Icon name="star" label="At par" /> {atPar}
      </span>
      {floors.length > 0 && (
        <span class="chip wide-only">
          <Icon name="secret" label="Duck secrets" /> {secrets}/{floors.length}
        </span>
      )}
    </>
  );
}
