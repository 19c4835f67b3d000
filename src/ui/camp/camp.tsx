import { useState } from 'preact/hooks';
import { BIG_TOP } from '../../games/castle/big-top';
import { playSound } from '../../presenter/sound';
import type { Camp } from '../../sim/camp/state';
import { campOf, collectNews, content } from '../../store/camp/camp';
import { loadGeneratedResults } from '../../store/castle/generated';
import { standingOf } from '../../store/castle/standing';
import { settingsOf } from '../../store/settings';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useInterval, useSelector, useStore } from '../kit/hooks';
import { Page } from '../kit/page';
import { Amount, Chores } from './chores';
import { Log, Queue } from './queue';
import { earned, Rewards } from './rewards';
import { Scene } from './scene';
import { Shelf } from './shelf';
import { choreName } from './words';
import './camp.css';

const REFRESH_MS = 250;

function Summary({ news, onClose }: { news: Camp['meanwhile']; onClose(): void }) {
  const finished = Object.entries(news);
  const net: Record<string, number> = {};
  for (const [id, times] of finished) {
    const { yields = {}, costs = {} } = content.chores.get(id) ?? {};
    for (const resource in { ...yields, ...costs })
      net[resource] = (net[resource] ?? 0) + times * ((yields[resource] ?? 0) - (costs[resource] ?? 0));
  }
  return (
    <section class="card summary" role="status">
      <h2>While you were away</h2>
      <p class="tally">
        {finished.map(([id, times]) => (
          <span key={id}>
            {choreName(id)} {times > 1 && <b>×{times.toLocaleString('en')}</b>}
          </span>
        ))}
      </p>
      <span class="terms">
        {Object.entries(net).map(
          ([resource, count]) =>
            count !== 0 && (
              <Amount key={resource} resource={resource} count={Math.abs(count)} sign={count < 0 ? '−' : '+'} />
            ),
        )}
      </span>
      <Button icon="close" label="Dismiss" class="close" onClick={onClose} />
    </section>
  );
}

function CampPage({ newsOnArrival }: { newsOnArrival: Camp['meanwhile'] }) {
  const store = useStore();
  const [news, setNews] = useState(newsOnArrival);
  const camp = useSelector(campOf) as Camp;
  const { outfit } = useSelector(settingsOf);
  const { treasures } = useSelector(standingOf);
  useInterval(() => {
    if (document.hidden) return;
    const wasAway = store.clock.now() - camp.seenAt > 20 * REFRESH_MS;
    const fresh = collectNews(store);
    const count = Object.values(fresh).reduce((sum, times) => sum + times, 0);
    if (count > 1 || (count > 0 && wasAway)) setNews(fresh);
    if (count > 0) playSound('chore');
  }, REFRESH_MS);

  const hasBigTop = treasures.includes(BIG_TOP);
  const buildings = [...earned(camp, 'building'), ...(hasBigTop ? [{ id: 'circus', name: 'The big top' }] : [])];
  const chore = camp.active && content.chores.get(camp.active.chore);
  const look = {
    buildings: buildings.map(({ id }) => id),
    activity: chore?.activity ?? 'idle',
    outfit,
  };
  const held = content.resources.filter(({ id }, index) => index < 2 || camp.resources[id] > 0);
  return (
    <Page title="The camp" music="camp" class="camp" extras={<Button icon="map" label="Castle map" to="map" />}>
      <div class="side">
        <Scene look={look} label={['The camp at dusk', ...buildings.map(({ name }) => name)].join(', ')} />
        <Queue camp={camp} />
      </div>
      <div class="main">
        <ul class="resources" aria-label="Resources">
          {held.map(({ id }) => (
            <li class="chip" key={id} data-resource={id}>
              <Amount resource={id} count={camp.resources[id]} />
            </li>
          ))}
        </ul>
        {Object.keys(news).length > 0 && <Summary news={news} onClose={() => setNews({})} />}
        {hasBigTop && (
          <Button primary sheet="treasures" icon={`treasure-${BIG_TOP}`} to="ending/circus">
            See the show
          </Button>
        )}
        <Chores camp={camp} />
        <Shelf found={treasures} />
        <Rewards camp={camp} />
        <Log camp={camp} />
      </div>
    </Page>
  );
}

export function CampScreen() {
  const store = useStore();
  const arrive = () => loadGeneratedResults(store).then(() => collectNews(store));
  return <Awaiting load={arrive}>{(news) => <CampPage newsOnArrival={news} />}</Awaiting>;
}
