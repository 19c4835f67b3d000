import { useState } from 'preact/hooks';
import { interludeDue } from '../../../store/castle/story';
import { useStore } from '../../kit/hooks';
import { lazyPart } from '../../kit/lazy-part';
import type { ScreenComponent } from '../../screen';

const Scene = lazyPart(async () => (await import('./scene')).Scene);

/** Plays any scene that is due before a room. The address is the room's meanwhile, so a reload goes straight there. */
export const afterInterlude =
  (Room: ScreenComponent): ScreenComponent =>
  ({ path }) => {
    const store = useStore();
    const [due, setDue] = useState(() => interludeDue(store.getState(), path[0]));
    return due ? <Scene id={due} onClose={() => setDue(undefined)} /> : <Room path={path} />;
  };
