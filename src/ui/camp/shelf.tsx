import { loadTreasures } from '../../store/camp/treasures';
import { TreasurePicture } from '../castle/treasure-picture';
import { treasureTitle } from '../castle/words';
import { useLoaded } from '../kit/hooks';

/** The circus things that he has found, and the shapes of those that he has not. */
export function Shelf({ found }: { found: readonly string[] }) {
  const { value: treasures } = useLoaded('once', loadTreasures);
  if (!treasures) return null;
  const count = treasures.filter(({ id }) => found.includes(id)).length;
  return (
    <section class="treasures" aria-labelledby="treasures-heading">
      <h2 id="treasures-heading">
        Treasures: {count} of {treasures.length}
      </h2>
      <ul class="shelf">
        {treasures.map((treasure) => {
          const isFound = found.includes(treasure.id);
          return (
            <li key={treasure.id} class={isFound ? 'found' : 'missing'} data-treasure={treasure.id}>
              <TreasurePicture id={treasure.id} />
              <span>
                {isFound ? (
                  treasureTitle(treasure)
                ) : (
                  <span role="img" aria-label="Not found yet">
                    ?
                  </span>
                )}
              </span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
