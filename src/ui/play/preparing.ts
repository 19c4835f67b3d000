import { useEffect } from 'preact/hooks';
import type { Store } from '../../store/store';
import { useStore } from '../kit/hooks';

/** After the board has faded in, and before most players have made a move. */
const PREPARE_AFTER_MS = 500;

let hasAskedForTravel = false;

function prepare(store: Store) {
  store.solver.wake();
  if (hasAskedForTravel) return;
  hasAskedForTravel = true;
  // Without it, stairs merely cut.
  import('../passage').then(
    ({ travelByStairs }) => travelByStairs(store),
    () => {},
  );
}

/** Fetches the solver and the travel by stairs while a board is being looked over, so that they hold up neither it nor a move. */
export function usePreparing(isShown: boolean) {
  const store = useStore();
  useEffect(() => (isShown ? store.clock.after(PREPARE_AFTER_MS, () => prepare(store)) : undefined), [store, isShown]);
}
