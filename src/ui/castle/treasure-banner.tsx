import { useLayoutEffect, useState } from 'preact/hooks';
import { loadCampaign } from '../../games/campaign-levels';
import { BIG_TOP } from '../../games/castle/big-top';
import { castleCampaign } from '../../games/castle/campaign';
import type { CastleEvent } from '../../sim/castle/events';
import { findAll } from '../../sim/grid';
import { standingOf } from '../../store/castle/standing';
import type { GameUiProps } from '../game-ui';
import { Button } from '../kit/button';
import { useLoaded, useSelector } from '../kit/hooks';
import { TreasurePicture } from './treasure-picture';
import { treasureTitle } from './words';

const SHOWN_MS = 5000;

type Found = Extract<CastleEvent, { type: 'found' }>;

const countTreasures = async () =>
  [...(await loadCampaign(castleCampaign)).values()].flatMap((room) => findAll(room, 'treasure')).length;

function Tally() {
  const found = useSelector((state) => standingOf(state).treasures.length);
  const { value: total } = useLoaded('once', countTreasures);
  return <p>{total && `${found} of ${total} found`}&nbsp;</p>;
}

/** Shows a treasure as he takes it. Play goes on underneath. */
export function TreasureBanner({ session }: GameUiProps) {
  const { feed, store, visit, context } = session;
  const [found, setFound] = useState<Found>();
  useLayoutEffect(
    () =>
      feed.subscribe(({ steps }) => {
        const events = steps.flatMap(({ events }) => events as CastleEvent[]);
        setFound((shown) => events.findLast((event) => event.type === 'found') ?? shown);
      }),
    [feed],
  );
  // The way to the show stays up for as long as he is in the room.
  const opensShow = visit !== undefined && found?.treasure.id === BIG_TOP;
  useLayoutEffect(
    () => (found && !opensShow ? store.clock.after(SHOWN_MS, () => setFound(undefined)) : undefined),
    [found, opensShow, store],
  );
  if (!found) return null;
  const { id } = found.treasure;
  return (
    <aside
      class={`card treasure ${found.at[1] < context.level.height / 2 ? 'low' : ''}`}
      key={id}
      aria-label="Treasure"
    >
      <TreasurePicture id={id} />
      <div>
        <small>Treasure!</small>
        <h2>{treasureTitle(found.treasure)}</h2>
        {visit && <Tally />}
        {opensShow && (
          <Button primary icon="play" to="ending/circus">
            Put on the show
          </Button>
        )}
      </div>
    </aside>
  );
}
