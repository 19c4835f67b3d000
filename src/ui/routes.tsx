import type { Campaign } from '../games/campaign';
import { castleCampaign } from '../games/castle/campaign';
import { reactorCampaign } from '../games/reactor/campaign';
import type { GameName } from '../sim/game-names';
import { milestoneContext } from '../store/campaign';
import { visitContext } from '../store/castle/entering';
import type { LevelContext } from '../store/level-context';
import { fileContext } from '../store/level-files';
import type { Store } from '../store/store';
import { afterInterlude } from './castle/story/between-rooms';
import { Awaiting } from './kit/awaiting';
import { useSelector, useStore } from './kit/hooks';
import { lazyPart } from './kit/lazy-part';
import { Trouble } from './kit/page';
import { PlayScreen } from './play/play';
import { lazy, type ScreenComponent } from './screen';
import { Title } from './screens/title';

const MoreDialog = lazyPart(async () => (await import('./castle/more')).MoreDialog);

const TitleScreen = () => <Title More={MoreDialog} />;

type FindLevel = (store: Store, id: string, spawn?: string) => Promise<LevelContext>;

/** A level of a campaign, or else its map. */
const levelOr =
  (game: GameName, find: FindLevel, MapScreen: ScreenComponent): ScreenComponent =>
  ({ path: [id, spawn] }) => {
    const store = useStore();
    return id ? <PlayScreen find={() => find(store, id, spawn)} back={game} /> : <MapScreen path={[]} />;
  };

function OwnFile({ path: [id] }: { path: string[] }) {
  const store = useStore();
  return <PlayScreen find={() => fileContext(store, `file/${id}`)} back="" />;
}

function Refused() {
  const refusal = useSelector(({ route }) => route.refusal);
  return refusal ? <Trouble {...refusal} /> : <TitleScreen />;
}

const MapOfCastle = ({ campaign }: { campaign: Campaign }) => (
  <Awaiting load={() => import('./castle/map/screen')}>{({ CastleMap }) => <CastleMap campaign={campaign} />}</Awaiting>
);
const CastleMap = () => <MapOfCastle campaign={castleCampaign} />;
const ReactorMap = lazy(async () => (await import('./reactor/map')).ReactorMap);

const PACK_PARTS = {
  castle: {
    find: visitContext,
    Home: MapOfCastle,
    Trophies: lazyPart(async () => (await import('./castle/trophies')).Trophies),
  },
};

/** The screen for the first part of each address, or for the first two. Every game has one under its own name. */
export const ROUTES: Record<GameName, ScreenComponent> & Record<string, ScreenComponent> = {
  '': TitleScreen,
  castle: afterInterlude(
    levelOr('castle', (store, id, spawn) => visitContext(store, castleCampaign, id, spawn), CastleMap),
  ),
  classic: lazy(async () => (await import('./classic/screens')).Classic),
  reactor: levelOr('reactor', (store, id) => milestoneContext(store.getState(), reactorCampaign, id), ReactorMap),
  map: CastleMap,
  daily: lazy(async () => (await import('./castle/daily')).Daily),
  endless: lazy(async () => (await import('./castle/daily')).Endless),
  story: lazy(async () => (await import('./castle/story/list')).Story),
  ending: lazy(async () => (await import('./castle/story/ending')).Ending),
  'ending/circus': lazy(async () => (await import('./castle/circus')).CircusEnding),
  camp: lazy(async () => (await import('./camp/camp')).CampScreen),
  link: lazy(async () => (await import('./screens/link')).Link),
  file: OwnFile,
  pack: lazy(async () => (await import('./packs/screens')).packScreen(PACK_PARTS)),
  trial: lazy(async () => (await import('./packs/screens')).trialScreen(PACK_PARTS)),
  refused: Refused,
};
