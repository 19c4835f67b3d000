import { useEffect, useState } from 'preact/hooks';
import { castleCampaign } from '../../games/castle/campaign';
import { playSound } from '../../presenter/sound';
import { forecast } from '../../sim/camp/forecast';
import { hasNews } from '../../sim/camp/news';
import type { Camp } from '../../sim/camp/state';
import { campOf, watchCamp } from '../../store/camp/camp';
import { content } from '../../store/camp/content';
import { loadGeneratedResults } from '../../store/castle/generated';
import { standingOf } from '../../store/castle/standing';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useInterval, useSelector, useStore } from '../kit/hooks';
import { Page } from '../kit/page';
import { capital } from '../kit/words';
import { Resources } from './amounts';
import { Chores } from './chores';
import { Happened } from './happened';
import { Next } from './next';
import { useOrders } from './orders';
import { Queue } from './queue';
import { Rewards } from './rewards';
import { Running } from './running';
import { Scene } from './scene';
import './camp.css';
import './cards.css';
import './rewards.css';

const REFRESH_MS = 250;

/** A wide window shows everything but one of two lists. A small one shows the three answers, or one list in full. */
const WIDE_VIEWS = ['chores', 'rewards'];
const SMALL_VIEWS = ['camp', 'chores', 'queue', 'log', 'rewards'];

function useIsSmall() {
  const [query] = useState(() => matchMedia('(max-width: 58rem), (max-height: 32rem)'));
  const [isSmall, setSmall] = useState(query.matches);
  useEffect(() => {
    const follow = () => setSmall(query.matches);
    query.addEventListener('change', follow);
    return () => query.removeEventListener('change', follow);
  }, [query]);
  return isSmall;
}

function CampPage({ firstView }: { firstView: string }) {
  const store = useStore();
  const camp = useSelector(campOf) as Camp;
  const { treasures } = useSelector((state) => standingOf(state, castleCampaign));
  const orders = useOrders(camp);
  const isSmall = useIsSmall();
  const [chosen, choose] = useState(firstView);
  useInterval(() => document.hidden || (watchCamp(store) && playSound('chore')), REFRESH_MS);

  const views = isSmall ? SMALL_VIEWS : WIDE_VIEWS;
  const view = views.includes(chosen) ? chosen : views[0];
  const showsIn = (...smallViews: string[]) => !isSmall || smallViews.includes(view);
  const shared = { camp, orders, outlook: forecast(content, camp) };
  const extras = (
    <>
      <Resources camp={camp} />
      <Button icon="map" label="Castle map" to="map" />
    </>
  );
  return (
    <Page title="The camp" music="camp" class={`camp ${isSmall ? `small view-${view}` : 'roomy'}`} extras={extras}>
      <div class="column">
        {showsIn('camp') && <Scene camp={camp} treasures={treasures} />}
        {showsIn('camp', 'log') && <Happened camp={camp} orders={orders} isInFull={showsIn('log')} />}
      </div>
      <div class="column">
        {showsIn('camp') && <Next {...shared} />}
        <nav aria-label="Parts of the camp">
          {views.map((each) => (
            <Button
              key={each}
              class={each === 'camp' && !showsIn('camp', 'log') && hasNews(camp.news) ? 'has-news' : ''}
              pressed={each === view}
              onClick={() => choose(each)}
            >
              {capital(each)}
            </Button>
          ))}
        </nav>
        {WIDE_VIEWS.includes(view) && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
          <section class="list" key={view} aria-label={capital(view)} tabIndex={0}>
            {view === 'chores' ? <Chores {...shared} /> : <Rewards camp={camp} treasures={treasures} />}
          </section>
        )}
      </div>
      {showsIn('camp', 'chores', 'queue') && (
        <Running camp={camp} outlook={shared.outlook} reply={orders.reply}>
          {showsIn('queue') && <Queue {...shared} />}
        </Running>
      )}
    </Page>
  );
}

export function CampScreen({ path: [view = ''] }: { path: string[] }) {
  const store = useStore();
  const arrive = () => loadGeneratedResults(store).then(() => watchCamp(store));
  return <Awaiting load={arrive}>{() => <CampPage firstView={view} />}</Awaiting>;
}
