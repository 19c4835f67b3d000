import { InputError } from '../../formats/input-error';
import { type Collection, tryEntry } from '../../games/collection';
import { mapInSlices } from '../../store/classic/slices';
import type { Store } from '../../store/store';
import { useLoaded, useStore } from '../kit/hooks';
import { plural } from '../kit/words';

const MOST_FAULTS_LISTED = 20;

/** Finding them reads every level, which a return to the list need not do again. */
const found = new WeakMap<Collection, string[]>();

async function findFaults({ clock }: Store, collection: Collection, signal: AbortSignal): Promise<string[]> {
  const faultOf = (entry: Collection['entries'][number], index: number) => {
    const level = tryEntry(collection, entry);
    return level instanceof InputError ? [`Level ${index + 1}: ${level.message}`] : [];
  };
  const faults = found.get(collection) ?? (await mapInSlices(clock, collection.entries, faultOf, signal)).flat();
  found.set(collection, faults);
  return faults;
}

export function Faults({ collection }: { collection: Collection }) {
  const store = useStore();
  const { value: faults = found.get(collection) ?? [] } = useLoaded(collection, (signal) =>
    findFaults(store, collection, signal),
  );
  return (
    faults.length > 0 && (
      <section class="card" role="alert">
        <h2>{plural(faults.length, 'level')} cannot be played</h2>
        <ul>
          {faults.slice(0, MOST_FAULTS_LISTED).map((fault) => (
            <li key={fault}>{fault}</li>
          ))}
        </ul>
      </section>
    )
  );
}
