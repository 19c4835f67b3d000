import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { type CampLook, createCampScene } from '../../presenter/camp/index';
import { settingsOf } from '../../store/settings';
import { useLoaded, useSelector } from '../kit/hooks';
import { sharedStage } from '../stage';

export function Scene({ look, label }: { look: CampLook; label: string }) {
  const host = useRef<HTMLDivElement>(null);
  const { reducedMotion } = useSelector(settingsOf);
  const { value: scene, error } = useLoaded('once', async (signal) => {
    const stage = await sharedStage();
    if (!host.current) return undefined;
    stage.reducedMotion = reducedMotion;
    stage.mount(host.current);
    const created = await createCampScene(stage);
    if (signal.aborted) created.destroy();
    return created;
  });
  useLayoutEffect(() => () => scene?.destroy(), [scene]);
  const wanted = JSON.stringify(look);
  useEffect(() => {
    // An outfit that did not load leaves him in the last one.
    scene?.show(JSON.parse(wanted)).catch(() => {});
  }, [scene, wanted]);
  return (
    <div class="scene" ref={host} role="img" aria-label={label}>
      {error && <p>The picture did not load, but the camp carries on.</p>}
    </div>
  );
}
