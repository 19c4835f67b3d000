import type { Store } from '../store/store';

/** Tells the store what kind of device this is. */
export function followDevice(store: Store) {
  const motion = matchMedia('(prefers-reduced-motion: reduce)');
  const noteMotion = () => store.setState({ prefersReducedMotion: motion.matches });
  motion.addEventListener('change', noteMotion);
  noteMotion();
  if (matchMedia('(pointer: coarse)').matches) store.setState({ device: 'touch' });
}
