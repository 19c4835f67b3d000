import type { Route, Store } from './store';

export function go(store: Store, address: string, options: Pick<Route, 'replace' | 'refusal' | 'isOnward'> = {}) {
  store.setState(({ route, notices }) => ({
    route: { address, visit: route.visit + 1, ...options },
    notices: notices.filter(({ isLocal }) => !isLocal),
  }));
}
