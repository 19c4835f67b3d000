import type { ComponentChildren, ComponentType } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { InputError } from '../formats/input-error';
import { campaignContext } from '../store/campaign';
import { dailyContext, endlessContext, loadGeneratedResults } from '../store/generated';
import { fileContext } from '../store/level-files';
import type { Route, Store } from '../store/store';
import { Awaiting } from './kit/awaiting';
import { StoreContext, useSelector, useStore } from './kit/hooks';
import { Trouble } from './kit/page';
import { Toasts } from './kit/toasts';
import { PlayScreen } from './play/play';
import { Daily } from './screens/daily';
import { Ending } from './screens/ending';
import { MapScreen } from './screens/map';
import { Title } from './screens/title';

/** Fetches a screen's code when it is first opened. The screen is given the rest of its address. */
export type LazyScreen = () => Promise<{ default: ComponentType<{ path: string[] }> }>;

const BUILDING = 'Building a room…';

function screenAt(store: Store, { address, refusal }: Route, editor: LazyScreen): ComponentChildren {
  const [name, ...path] = address.replace(/\/$/, '').split('/');
  const lazy = (load: LazyScreen) => <Awaiting load={load}>{({ default: Screen }) => <Screen path={path} />}</Awaiting>;
  switch (name) {
    case '':
      return <Title />;
    case 'map':
      return <MapScreen game="castle" />;
    case 'castle':
    case 'reactor':
      return path[0] ? (
        <PlayScreen find={() => campaignContext(name, path[0], path[1])} back={name} />
      ) : (
        <MapScreen game={name} />
      );
    case 'ending':
      return <Ending game={path[0] === 'reactor' ? 'reactor' : 'castle'} />;
    case 'daily':
      return path[0] ? (
        <PlayScreen find={(signal) => dailyContext(store, path[0], signal)} back="daily" words={BUILDING} />
      ) : (
        <Awaiting load={() => loadGeneratedResults(store)}>{() => <Daily />}</Awaiting>
      );
    case 'endless':
      return <PlayScreen find={(signal) => endlessContext(store, path, signal)} back="daily" words={BUILDING} />;
    case 'file':
      return <PlayScreen find={() => fileContext(store, `file/${path[0]}`)} back="" />;
    case 'camp':
      return lazy(() => import('./camp/camp'));
    case 'classic':
      return lazy(() => import('./screens/classic'));
    case 'link':
      return lazy(() => import('./screens/link'));
    case 'editor':
      return lazy(editor);
    case 'refused':
      return refusal ? <Trouble {...refusal} /> : <Title />;
    default:
      return <Trouble error={new InputError('there is nothing at this address')} />;
  }
}

function Screen({ route, editor }: { route: Route; editor: LazyScreen }) {
  const store = useStore();
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  return error ? <Trouble error={error} /> : screenAt(store, route, editor);
}

function CurrentScreen({ editor }: { editor: LazyScreen }) {
  const route = useSelector((state) => state.route);
  return <Screen key={route.visit} route={route} editor={editor} />;
}

/** The editor sits above the interface, so it is handed in. */
export function App({ store, editor }: { store: Store; editor: LazyScreen }) {
  return (
    <StoreContext.Provider value={store}>
      <CurrentScreen editor={editor} />
      <Toasts />
    </StoreContext.Provider>
  );
}
