import { createStore } from 'zustand/vanilla';

/** The address after `#/`, such as `castle/1-1`. */
const current = () => location.hash.replace(/^#\/?/, '');

/** `visit` tells two arrivals at one address apart. */
export const route = createStore(() => ({ address: current(), visit: 0 }));

const arrive = () => route.setState(({ visit }) => ({ address: current(), visit: visit + 1 }));

export function go(address: string, { replace = false } = {}) {
  history[replace || address === current() ? 'replaceState' : 'pushState'](null, '', `#/${address}`);
  arrive();
}

export const followAddress = () => addEventListener('hashchange', arrive);

/** An address in full, for sharing. */
export const urlOf = (address: string) => `${location.origin}${location.pathname}#/${address}`;
