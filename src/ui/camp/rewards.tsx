import type { CampFlag } from '../../formats/camp-content';
import type { Difficulty } from '../../games/castle/difficulty';
import type { Camp } from '../../sim/camp/state';
import { content } from '../../store/camp/camp';
import { nextEndless } from '../../store/castle/generated';
import { changeSettings, OUTFITS, settingsOf } from '../../store/settings';
import { Button } from '../kit/button';
import { useSelector, useStore } from '../kit/hooks';

export const earned = (camp: Camp, reward: CampFlag['reward']) =>
  [...content.flags.values()].filter((flag) => flag.reward === reward && camp.flags.includes(flag.id));

function MapButton({ id, name }: CampFlag) {
  const difficulty = id.replace('map-', '') as Difficulty;
  const number = useSelector((state) => nextEndless(state, difficulty, id));
  return (
    <Button sheet="camp-icons" icon="map" to={`endless/${difficulty}/${id}/${number}`}>
      {name}
    </Button>
  );
}

/** What chores have earned, to wear, read and play. */
export function Rewards({ camp }: { camp: Camp }) {
  const store = useStore();
  const { outfit } = useSelector(settingsOf);
  const [outfits, pages, maps] = (['outfit', 'page', 'map'] as const).map((reward) => earned(camp, reward));
  return (
    <>
      {outfits.length > 0 && (
        <section>
          <h2>Wardrobe</h2>
          <div class="wardrobe">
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
      )}
      {maps.length > 0 && (
        <section>
          <h2>Maps to more rooms</h2>
          <div class="charts">
            {maps.map((map) => (
              <MapButton key={map.id} {...map} />
            ))}
          </div>
        </section>
      )}
      {pages.length > 0 && (
        <section class="card story">
          <h2>The story so far</h2>
          {pages.map(({ id, name, text }, index) => (
            <details key={id} open={index === pages.length - 1}>
              <summary>
                {index + 1}. {name}
              </summary>
              <p>{text}</p>
            </details>
          ))}
        </section>
      )}
    </>
  );
}
