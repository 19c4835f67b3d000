import { BIG_TOP } from '../../games/castle/big-top';
import { castleCampaign } from '../../games/castle/campaign';
import { loadTreasures } from '../../store/camp/treasures';
import { standingOf } from '../../store/castle/standing';
import { Credits } from '../campaign/credits';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useSelector } from '../kit/hooks';
import { Page } from '../kit/page';
import { Picture } from '../kit/picture';
import { plural } from '../kit/words';
import { TreasurePicture } from './treasure-picture';
import { treasureName } from './words';
import './circus.css';
import type { Treasure } from '../../sim/castle/things';

/** What he juggles besides treasures, so that there is an act however few he has found. */
const STOCK = ['heavy', 'hammer', 'cheese'];

function Act({ props }: { props: readonly Treasure[] }) {
  const flying = [
    ...STOCK.slice(0, Math.max(0, STOCK.length + 2 - props.length)).map((name) => (
      <Picture key={name} sheet="things" name={name} />
    )),
    ...props.map(({ id }) => <TreasurePicture key={id} id={id} />),
  ];
  const named = props.map(treasureName).join(', ');
  return (
    <div
      class="act"
      role="img"
      aria-label={`Under the big top, before a full house, the strongman juggles${named ? `: ${named}` : ''}.`}
    >
      <Picture sheet="circus" name="tent" />
      <Picture sheet="circus" name="throwing" class="juggler" />
      <Picture sheet="circus" name="catching" class="juggler offbeat" />
      {flying.map((picture, index) => (
        <div class="flying" key={picture.key} style={{ '--turn': index / flying.length }}>
          {picture}
        </div>
      ))}
    </div>
  );
}

function Show({ treasures }: { treasures: readonly Treasure[] }) {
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
  const props = treasures.filter(({ id }) => id !== BIG_TOP && found.includes(id));
  const missing = treasures.filter(({ id }) => !found.includes(id)).length;
  return (
    <Page title="The show goes on" back="camp" music="circus" class="ending">
      <Act props={props} />
      <section class="card">
        <p>
          It had lain by the front door all along, nine floors away. He carried it home on one shoulder, and had it up
          before the kettle boiled.
        </p>
        <p>
          The whole village came, and the ghosts, who did not pay. Mrs Pell saw to the lights. The Baron said that it
          was the finest thing he had ever seen, and then found his spectacles and said it again.
        </p>
        <p>
          {missing > 0
            ? 'The strongman threw everything he had into the air. There was room up there for more.'
            : 'The strongman threw all that he had ever lost into the air, and did not drop a thing.'}
        </p>
        <div class="row">
          <Button primary autofocus icon="play" to="camp">
            To the camp
          </Button>
          <Button icon="map" to="map">
            {missing > 0 ? `${plural(missing, 'treasure')} still to find` : 'Back to the map'}
          </Button>
        </div>
      </section>
      <Credits />
    </Page>
  );
}

/** The end of the great journey. */
export const CircusEnding = () => (
  <Awaiting load={loadTreasures}>{(treasures) => <Show treasures={treasures} />}</Awaiting>
);
