import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Collection } from '../../games/collection';
import { nextIn, notePlaceIn, placeIn, type Shelved, solvedIn } from '../../store/classic/levels';
import { solutionsOnOffer } from '../../store/classic/solutions';
import { Button } from '../kit/button';
import { focusFirst } from '../kit/focus';
import { useSelector, useStore } from '../kit/hooks';
import { Page } from '../kit/page';
import { plural } from '../kit/words';
import { Faults } from './faults';
import { SolutionsDialog } from './solutions-dialog';
import { Tile } from './tile';

const PAGE_SIZE = 60;

interface Filter {
  readonly query: string;
  readonly isUnsolvedOnly: boolean;
}

/** What was last searched for in each collection, so that the list is the same after a level. */
const filters = new Map<string, Filter>();

const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The numbers of the levels that have every word of a search in their title or author, or as their number. */
function search({ entries, author: owner = '' }: Collection, query: string): number[] {
  const words = folded(query).match(/\S+/g) ?? [];
  return entries.flatMap(({ title = '', author = owner }, index) =>
    words.every((word) => Number(word) === index + 1 || folded(`${title} ${author}`).includes(word)) ? index + 1 : [],
  );
}

const rangeOf = (numbers: readonly number[]) => [...new Set([numbers[0], numbers.at(-1)])].join('–');

/** The list of a collection's levels. */
export function Levels({ shelved }: { shelved: Shelved }) {
  const { id, title, collection } = shelved;
  const store = useStore();
  const solved = useSelector((state) => solvedIn(state, shelved));
  const onOffer = useSelector((state) => solutionsOnOffer(state, shelved));
  const [filter, setFilter] = useState(filters.get(id) ?? { query: '', isUnsolvedOnly: false });
  const [place, setPlace] = useState(() => placeIn(store.getState(), id) ?? nextIn(store.getState(), shelved) ?? 1);
  const [dialog, setDialog] = useState<'solutions' | 'own-solutions'>();
  const gallery = useRef<HTMLDivElement>(null);
  const { query, isUnsolvedOnly } = filter;
  const matching = useMemo(() => search(collection, query), [collection, query]);
  const found = isUnsolvedOnly ? matching.filter((number) => !solved[number - 1]) : matching;
  const pages = Array.from({ length: Math.ceil(found.length / PAGE_SIZE) }, (_, index) =>
    found.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE),
  );
  // The level that was left may since have been solved, and so have gone from the list.
  const current = matching.includes(place) ? (found.find((number) => number >= place) ?? found.at(-1)) : found[0];
  const page = Math.floor(found.indexOf(current ?? 0) / PAGE_SIZE);

  function turnTo([number]: readonly number[]) {
    setPlace(number);
    notePlaceIn(store, id, number);
    gallery.current?.closest('.page')?.scrollTo(0, 0);
  }
  // A button at the foot of the page is out of sight once it has turned, or gone.
  useLayoutEffect(() => {
    if (document.activeElement?.matches('body, .page-turns *')) focusFirst(gallery.current);
  }, [page]);
  function filterBy(change: Partial<Filter>) {
    filters.set(id, { ...filter, ...change });
    setFilter({ ...filter, ...change });
  }
  const pager = pages.length > 1 && (
    <select
      aria-label="Levels shown"
      value={page}
      onChange={({ currentTarget }) => turnTo(pages[currentTarget.selectedIndex])}
    >
      {pages.map((numbers, index) => (
        <option key={numbers[0]} value={index}>
          {rangeOf(numbers)}
        </option>
      ))}
    </select>
  );
  const solvedCount = solved.filter(Boolean).length;
  const facts = [
    collection.author,
    plural(solved.length, 'level'),
    `${solvedCount} solved`,
    query.trim() && `${found.length || 'none'} found`,
  ];
  return (
    <Page title={title} back="classic" scenery="floor-0" class="wide" extras={pager}>
      <div class="row level-tools">
        <input
          type="search"
          aria-label="Find a level"
          placeholder="Find a level"
          value={query}
          onInput={({ currentTarget }) => filterBy({ query: currentTarget.value })}
        />
        <Button icon="save" onClick={() => setDialog('solutions')}>
          Solutions
        </Button>
      </div>
      <div class="row level-facts">
        <p role="status">{facts.filter(Boolean).join(' · ')}</p>
        {(solvedCount > 0 || isUnsolvedOnly) && (
          <label class="setting">
            Only unsolved
            <input
              type="checkbox"
              checked={isUnsolvedOnly}
              onChange={({ currentTarget }) => filterBy({ isUnsolvedOnly: currentTarget.checked })}
            />
          </label>
        )}
      </div>
      {onOffer > 0 && (
        <section class="card item">
          <p>This file has solutions for {plural(onOffer, 'unsolved level')}.</p>
          <Button onClick={() => setDialog('own-solutions')}>Take them in</Button>
        </section>
      )}
      <Faults collection={collection} />
      <div class="gallery" ref={gallery}>
        {pages[page]?.map((number) => (
          <Tile key={number} {...{ shelved, number }} autofocus={number === current} />
        ))}
      </div>
      {pages.length > 1 && (
        <nav class="row page-turns" aria-label="Pages">
          {[pages[page - 1], pages[page + 1]].map(
            (numbers, index) =>
              numbers && (
                <Button once key={index} onClick={() => turnTo(numbers)}>
                  {index === 0 ? 'Back to' : 'On to'} {rangeOf(numbers)}
                </Button>
              ),
          )}
        </nav>
      )}
      {collection.remarks && collection.remarks.length > 0 && (
        <details class="card remarks">
          <summary>About this collection</summary>
          <p>{collection.remarks.join('\n')}</p>
        </details>
      )}
      {dialog && (
        <SolutionsDialog shelved={shelved} takesOwn={dialog === 'own-solutions'} onClose={() => setDialog(undefined)} />
      )}
    </Page>
  );
}
