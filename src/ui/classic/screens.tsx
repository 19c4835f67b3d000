import { SHIPPED } from '../../games/registry';
import { hasCollection } from '../../store/campaign';
import { addressOf, collectionContext, loadShelved } from '../../store/classic/levels';
import { Awaiting } from '../kit/awaiting';
import { useSelector, useStore } from '../kit/hooks';
import { PlayScreen } from '../play/play';
import { Home } from './home';
import { Levels } from './levels';

export function Classic({ path: [id, number] }: { path: string[] }) {
  const store = useStore();
  const list = useSelector((state) => (hasCollection(state, id) ? addressOf(id) : 'classic'));
  if (number) return <PlayScreen find={() => collectionContext(store, id, Number(number))} back={list} />;
  return (
    <Awaiting load={() => loadShelved(store, id ?? SHIPPED.id)} back={id ? 'classic' : ''}>
      {(shelved) => (id ? <Levels shelved={shelved} /> : <Home shipped={shelved} />)}
    </Awaiting>
  );
}
