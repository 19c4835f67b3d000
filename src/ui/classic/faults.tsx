import { InputError } from '../../formats/input-error';
import { type Collection, tryEntry } from '../../games/collection';
import { useLoaded } from '../kit/hooks';
import { plural } from '../kit/words';

const SLICE_MS = 10;
const MOST_FAULTS_LISTED = 20;

/** Reads every level to find the bad ones, pausing now and then so that a huge collection does not freeze the page. */
async function findFaults(collection: Collection, signal: AbortSignal): Promise<string[]> {
  const faults: string[] = [];
  let restedAt = 0;
  for (const [index, entry] of collection.entries.entries()) {
    if (performance.now() - restedAt > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      restedAt = performance.now();
    }
    if (signal.aborted) break;
    const level = tryEntry(collection, entry);
    if (level instanceof InputError) faults.push(`Level ${index + 1}: ${level.message}`);
  }
  return faults;
}

export function Faults({ collection }: { collection: Collection }) {
  const { value: faults = [] } = useLoaded(collection, (signal) => findFaults(collection, signal));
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
