import type { ComponentChildren, ComponentType } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { InputError } from '../formats/input-error';
import { campaignVenue } from '../store/campaign';
import { dailyVenue, endlessVenue } from '../store/generated';
import { route } from '../store/route';
import { Awaiting } from './kit/awaiting';
import { useStore } from './kit/hooks';
import { Trouble } from './kit/page';
import { Toasts } from './kit/toasts';
import { refusal } from './opening';
import { PlayScreen } from './play/play';
import { Daily } from './screens/daily';
import { Ending } from './screens/ending';
import { MapScreen } from './screens/map';
import { Title } from './screens/title';

/** Fetches a screen's code when it is first opened. The screen is given the rest of its address. */
export type LazyScreen = () => Promise<{ default: ComponentType<{ path: string[] }> }>;

const BUILDING = 'Building a room…';

function screenAt(address: string, editor: LazyScreen): ComponentChildren {
  const [name, ...path] = address.replace(/\/$/, '').split('/');
  const lazy = (load: LazyScreen) => <Awaiting load={load}>{({ default: Screen }) => <Screen path={path} />}</Awaiting>;
  const { error, back } = refusal.getState();
  switch (name) {
    case '':
      return <Title />;
    case 'map':
      return <MapScreen game="castle" />;
    case 'castle':
    case 'reactor':
      return path[0] ? <PlayScreen find={() => campaignVenue(name, path[0])} back={name} /> : <MapScreen game={name} />;
    case 'ending':
      return <Ending game={path[0] === 'reactor' ? 'reactor' : 'castle'} />;
    case 'daily':
      return path[0] ? (
        <PlayScreen find={(signal) => dailyVenue(path[0], signal)} back="daily" words={BUILDING} />
      ) : (
        <Daily />
      );
    case 'endless':
      return <PlayScreen find={(signal) => endlessVenue(path, signal)} back="daily" words={BUILDING} />;
    case 'camp':
      return lazy(() => import('./camp/camp'));
    case 'classic':
      return lazy(() => import('./screens/classic'));
    case 'link':
      return lazy(() => import('./screens/link'));
    case 'editor':
      return lazy(editor);
    case 'refused':
      return error ? <Trouble error={error} back={back} /> : <Title />;
    default:
      return <Trouble error={new InputError('there is nothing at this address')} />;
  }
}

function Screen({ address, editor }: { address: string; editor: LazyScreen }) {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  return error ? <Trouble error={error} /> : screenAt(address, editor);
}

/** The editor sits above the interface, so it is handed in. */
export function App({ editor }: { editor: LazyScreen }) {
  const { address, visit } = useStore(route);
  return (
    <>
      <Screen key={visit} address={address} editor={editor} />
      <Toasts />
    </>
  );
}
