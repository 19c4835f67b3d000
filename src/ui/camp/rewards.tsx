import { useState } from 'preact/hooks';
import type { CampFlag } from '../../formats/camp-content';
import { BIG_TOP } from '../../games/castle/big-top';
import type { Camp } from '../../sim/camp/state';
import { earned } from '../../store/camp/goals';
import { campMapAddress } from '../../store/camp/maps';
import { changeSettings, OUTFITS, settingsOf } from '../../store/settings';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useSelector, useStore } from '../kit/hooks';
import { Picture } from '../kit/picture';
import { Shelf } from './shelf';

function Maps({ maps }: { maps: readonly CampFlag[] }) {
  const addresses = useSelector((state) => maps.map(({ id }) => campMapAddress(state, id)));
  return (
    <section>
      <h2>Maps to more rooms</h2>
      <div class="tiles">
        {maps.map(({ id, name }, index) => (
          <Button key={id} sheet="camp-icons" icon="map" to={addresses[index]}>
            {name}
          </Button>
        ))}
      </div>
    </section>
  );
}

function Keepsakes({ keepsakes }: { keepsakes: readonly CampFlag[] }) {
  const [held, setHeld] = useState<CampFlag>();
  return (
    <section>
      <h2>Keepsakes</h2>
      <div class="tiles">
        {keepsakes.map((keepsake) => (
          <Button key={keepsake.id} sheet="camp-icons" icon={keepsake.id} onClick={() => setHeld(keepsake)}>
            {keepsake.name}
          </Button>
        ))}
      </div>
      {held && (
        <Dialog title={held.name} onClose={() => setHeld(undefined)}>
          <Picture sheet="camp-icons" name={held.id} class="keepsake" />
          <h3>{held.heading}</h3>
          <p>{held.text}</p>
        </Dialog>
      )}
    </section>
  );
}

function Wardrobe({ outfits }: { outfits: readonly CampFlag[] }) {
  const store = useStore();
  const { outfit } = useSelector(settingsOf);
  return (
    <section>
      <h2>Wardrobe</h2>
      <div class="tiles wardrobe">
        {[{ id: OUTFITS[0], name: 'Striped leotard' }, ...outfits].map(({ id, name }) => (
          <Button
            key={id}
            sheet={`hero-${id}`}
            icon="flex1-down"
            pressed={outfit === id}
            onClick={() => changeSettings(store, { outfit: id })}
          >
            {name}
          </Button>
        ))}
      </div>
    </section>
  );
}

/** What has been earned and found, to play, read and wear. */
export function Rewards({ camp, treasures }: { camp: Camp; treasures: readonly string[] }) {
  const [maps, keepsakes, outfits] = (['map', 'keepsake', 'outfit'] as const).map((reward) => earned(camp, reward));
  return (
    <>
      {treasures.includes(BIG_TOP) && (
        <Button primary sheet="treasures" icon={`treasure-${BIG_TOP}`} to="ending/circus">
          See the show
        </Button>
      )}
      {maps.length > 0 && <Maps maps={maps} />}
      {keepsakes.length > 0 && <Keepsakes keepsakes={keepsakes} />}
      {outfits.length > 0 && <Wardrobe outfits={outfits} />}
      <Shelf found={treasures} />
    </>
  );
}
