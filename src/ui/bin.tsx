import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { BIN_DAYS } from '../formats/save/records';
import { type BinKind, type Binned, deleteExpired, deleteForGood, listBin, restore } from '../store/bin';
import { Button } from './kit/button';
import { Dialog } from './kit/dialog';
import { useSelector, useStore } from './kit/hooks';
import { Paged } from './kit/paged';
import { plural } from './kit/words';

/** What has been deleted lately, to be had back. It is not shown while it is empty. */
export function Bin({ kind, picture }: { kind: BinKind; picture?(item: Binned): ComponentChildren }) {
  const store = useStore();
  const items = useSelector((state) => listBin(state, kind, store.clock.now()));
  const [isOpen, setOpen] = useState(false);
  const [doomed, setDoomed] = useState<readonly Binned[]>();
  useEffect(() => void deleteExpired(store, kind), [store, kind]);
  if (items.length === 0) return null;

  const spare = () => setDoomed(undefined);
  function destroy(some: readonly Binned[]) {
    deleteForGood(
      store,
      kind,
      some.map(({ id }) => id),
    );
    spare();
  }
  const row = (item: Binned) => (
    <li class="card item" key={item.id}>
      {picture?.(item)}
      <div>
        <h3>{item.title}</h3>
        <small>{plural(item.daysLeft, 'day')} left</small>
      </div>
      <Button once icon="undo" label={`Restore ${item.title}`} onClick={() => restore(store, kind, item.id)}>
        Restore
      </Button>
      <Button icon="trash" label={`Delete ${item.title} for good`} onClick={() => setDoomed([item])} />
    </li>
  );
  return (
    <section class="bin stack" aria-label="Bin">
      <div class="row">
        <Button once icon="trash" pressed={isOpen} onClick={() => setOpen(!isOpen)}>
          Bin ({items.length})
        </Button>
        {isOpen && <Button onClick={() => setDoomed(items)}>Empty the bin</Button>}
        <small>What is deleted is kept here for {BIN_DAYS} days.</small>
      </div>
      {isOpen && <Paged items={items}>{(shown) => <ul class="stack">{shown.map(row)}</ul>}</Paged>}
      {doomed && (
        <Dialog title="Delete for good?" onClose={spare}>
          <p>{doomed.length === 1 ? doomed[0].title : `These ${doomed.length}`} cannot be had back afterwards.</p>
          <div class="row">
            <Button primary autofocus onClick={spare}>
              Keep
            </Button>
            <Button icon="trash" onClick={() => destroy(doomed)}>
              Delete for good
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
