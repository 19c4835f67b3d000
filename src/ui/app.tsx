import { useErrorBoundary } from 'preact/hooks';
import { InputError } from '../formats/input-error';
import type { Store } from '../store/store';
import { StoreContext, useSelector } from './kit/hooks';
import { Trouble } from './kit/page';
import { Toasts } from './kit/toasts';
import { ROUTES } from './routes';
import type { ScreenComponent } from './screen';

type Routes = Readonly<Record<string, ScreenComponent>>;

function ScreenAt({ address, routes }: { address: string; routes: Routes }) {
  const [error] = useErrorBoundary((thrown) => console.error(thrown));
  const [name, ...path] = address.replace(/\/$/, '').split('/');
  const found = [`${name}/${path[0]}`, name].find((key) => Object.hasOwn(routes, key));
  if (error || found === undefined)
    return <Trouble error={error ?? new InputError('there is nothing at this address')} />;
  const Found = routes[found];
  return <Found path={path} />;
}

function CurrentScreen({ routes }: { routes: Routes }) {
  const { address, visit } = useSelector(({ route }) => route);
  return <ScreenAt key={visit} address={address} routes={routes} />;
}

/** The editor sits above the interface, so it is handed in. */
export function App({ store, editor }: { store: Store; editor: ScreenComponent }) {
  return (
    <StoreContext.Provider value={store}>
      <CurrentScreen routes={{ ...ROUTES, editor }} />
      <Toasts />
    </StoreContext.Provider>
  );
}
