import { useState } from 'preact/hooks';
import { BIG_TOP } from '../../games/castle/big-top';
import { castleCampaign } from '../../games/castle/campaign';
import { loadLayout, type SheetLayout } from '../../presenter/sheets';
import type { Treasure } from '../../sim/castle/things';
import { loadTreasures } from '../../store/camp/treasures';
import { standingOf } from '../../store/castle/standing';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { Page } from '../kit/page';
import { plural } from '../kit/words';
import { circus } from './story/scripts/circus';
import { StagedEnding } from './story/staged-ending';
import { treasureName } from './words';

interface Props {
  readonly treasures: readonly Treasure[];
  readonly drawings: SheetLayout;
}

function Act({ treasures, drawings, found }: Props & { found: readonly string[] }) {
  const missing = treasures.filter(({ id }) => !found.includes(id)).length;
  const [script] = useState(() => {
    const spriteFor = (id: string) => (`treasure-${id}` in drawings.frames ? `treasure-${id}` : 'treasure');
    const props = treasures
      .filter(({ id }) => id !== BIG_TOP && found.includes(id))
      .map((treasure) => ({ sprite: spriteFor(treasure.id), name: treasureName(treasure) }));
    return circus(props, missing === 0);
  });
  const back = { to: 'map', words: missing > 0 ? `${plural(missing, 'treasure')} still to find` : 'Back to the map' };
  return (
    <StagedEnding id="circus" script={script} onward={{ to: 'camp', words: 'To the camp' }} back={back} hasCredits />
  );
}

function Show({ treasures, drawings }: Props) {
  const found = useSelector((state) => standingOf(state, castleCampaign)).treasures;
  if (!found.includes(BIG_TOP))
    return (
      <Page title="No show tonight" back="camp" music="camp">
        <section class="card">
          <p>There can be no show without the big top, and that is still somewhere in the castle.</p>
          <Button primary autofocus icon="map" to="map">
            Castle map
          </Button>
        </section>
      </Page>
    );
  return <Act treasures={treasures} found={found} drawings={drawings} />;
}

async function loadShow() {
  const [treasures, drawings] = await Promise.all([loadTreasures(), loadLayout('treasures')]);
  return { treasures, drawings };
}

/** The end of the great journey. */
export const CircusEnding = () => <Awaiting load={loadShow}>{(show) => <Show {...show} />}</Awaiting>;
