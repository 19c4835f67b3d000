import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { BIG_TOP } from '../../games/castle/big-top';
import { type CampLook, createCampScene } from '../../presenter/camp/index';
import type { Camp } from '../../sim/camp/state';
import { content } from '../../store/camp/content';
import { earned } from '../../store/camp/goals';
import { settingsOf } from '../../store/settings';
import { useLoaded, useSelector } from '../kit/hooks';
import { sharedStage } from '../stage';

export function Scene({ camp, treasures }: { camp: Camp; treasures: readonly string[] }) {
  const host = useRef<HTMLDivElement>(null);
  const { reducedMotion, outfit } = useSelector(settingsOf);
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
  const bigTop = treasures.includes(BIG_TOP) ? [{ id: 'circus', name: 'The big top' }] : [];
  const buildings = [...earned(camp, 'building'), ...bigTop];
  const keepsakes = earned(camp, 'keepsake');
  const look: CampLook = {
    buildings: buildings.map(({ id }) => id),
    keepsakes: keepsakes.map(({ id }) => id),
    activity: (camp.active && content.chores.get(camp.active.chore)?.activity) ?? 'idle',
    outfit,
  };
  const label = ['The camp at dusk', ...[...buildings, ...keepsakes].map(({ name }) => name)].join(', ');
  const wanted = JSON.stringify(look);
  useEffect(() => {
    // An outfit that did not load leaves him in the last one.
    scene?.show(JSON.parse(wanted)).catch(() => {});
  }, [scene, wanted]);
  return (
    <div class="camp-scene">
      <div ref={host} role="img" aria-label={label}>
        {error && <p>The picture did not load, but the camp carries on.</p>}
      </div>
    </div>
  );
}
