import { useLayoutEffect, useState } from 'preact/hooks';
import type { Campaign } from '../../games/campaign';
import { loadCampaign } from '../../games/campaign-levels';
import { BIG_TOP } from '../../games/castle/big-top';
import type { CastleLevel } from '../../games/castle/game';
import type { CastleEvent } from '../../sim/castle/events';
import { findAll } from '../../sim/grid';
import { standingOf } from '../../store/castle/standing';
import { visitOf } from '../../store/castle/visit';
import type { GameUiProps } from '../game-ui';
import { Button } from '../kit/button';
import { useLoaded, useSelector } from '../kit/hooks';
import { TreasurePicture } from './treasure-picture';
import { treasureTitle } from './words';

const SHOWN_MS = 5000;

type Found = Extract<CastleEvent, { type: 'found' }>;

function Tally({ castle }: { castle: Campaign }) {
  const { value: all = [] } = useLoaded('once', async () =>
    [...(await loadCampaign(castle)).values()].flatMap((room) => findAll(room as CastleLevel, 'treasure')),
  );
  const { treasures } = useSelector((state) => standingOf(state, castle));
  const found = all.filter(({ thing }) => treasures.includes(thing.id)).length;
  return <p>{all.length > 0 && `${found} of ${all.length} found`}&nbsp;</p>;
}

/** Shows a treasure as he takes it. Play goes on underneath. */
export function TreasureBanner({ session }: GameUiProps) {
  const { feed, store, context } = session;
  const castle = visitOf(session)?.castle;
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
  const opensShow = castle !== undefined && !castle.pack && found?.treasure.id === BIG_TOP;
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
        {castle && <Tally castle={castle} />}
        {opensShow && (
          <Button primary icon="play" to="ending/circus">
            Put on the show
          </Button>
        )}
      </div>
    </aside>
  );
}
