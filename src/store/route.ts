import type { Store } from './store';

export interface Route {
  /** What follows `#/`, such as `castle/1-1`. */
  readonly address: string;
  /** Tells two arrivals at one address apart. */
  readonly visit: number;
  /** Whether it takes the place of the last in the browser's history. */
  readonly replace?: boolean;
  /** Why a file could not be opened, and the address to go back to. */
  readonly refusal?: { readonly error: Error; readonly back: string };
}

export function go(store: Store, address: string, options: Pick<Route, 'replace' | 'refusal'> = {}) {
  store.setState(({ route, notices }) => ({
    route: { address, visit: route.visit + 1, ...options },
    notices: notices.filter(({ isLocal }) => !isLocal),
  }));
}
