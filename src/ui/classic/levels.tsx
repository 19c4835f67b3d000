import { useMemo, useState } from 'preact/hooks';
import type { Collection } from '../../games/collection';
import { nextIn, notePlaceIn, placeIn, type Shelved, solvedIn } from '../../store/classic/levels';
import { Button } from '../kit/button';
import { useSelector, useStore } from '../kit/hooks';
import { Page } from '../kit/page';
import { plural } from '../kit/words';
import { Faults } from './faults';
import { SolutionsDialog } from './solutions-dialog';
import { Tile } from './tile';

const PAGE_SIZE = 60;

/** What was last searched for in each collection, so that the list is the same after a level. */
const searches = new Map<string, string>();

const folded = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The numbers of the levels that have every word of a search in their title or author, or as their number. */
function search({ entries }: Collection, query: string): number[] {
  const words = folded(query).match(/\S+/g) ?? [];
  return entries.flatMap(({ title = '', author = '' }, index) =>
    words.every((word) => Number(word) === index + 1 || folded(`${title} ${author}`).includes(word)) ? index + 1 : [],
  );
}

/** The list of a collection's levels. */
export function Levels({ shelved }: { shelved: Shelved }) {
  const { id, title, collection } = shelved;
  const store = useStore();
  const solved = useSelector((state) => solvedIn(state, shelved));
  const [query, setQuery] = useState(searches.get(id) ?? '');
  const [place, setPlace] = useState(() => placeIn(store.getState(), id) ?? nextIn(store.getState(), shelved) ?? 1);
  const [inSolutions, setInSolutions] = useState(false);
  const found = useMemo(() => search(collection, query), [collection, query]);
  const pages = Array.from({ length: Math.ceil(found.length / PAGE_SIZE) }, (_, index) =>
    found.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE),
  );
  const page = Math.floor(Math.max(0, found.indexOf(place)) / PAGE_SIZE);

  function turnTo([number]: readonly number[]) {
    setPlace(number);
    notePlaceIn(store, id, number);
  }
  function searchFor(text: string) {
    searches.set(id, text);
    setQuery(text);
  }
  const pager = pages.length > 1 && (
    <select
      aria-label="Levels shown"
      value={page}
      onChange={({ currentTarget }) => turnTo(pages[currentTarget.selectedIndex])}
    >
      {pages.map((numbers, index) => (
        <option key={numbers[0]} value={index}>
          {numbers[0]}–{numbers.at(-1)}
        </option>
      ))}
    </select>
  );
  const facts = [collection.author, plural(solved.length, 'level'), `${solved.filter(Boolean).length} solved`];
  return (
    <Page title={title} back="classic" scenery="floor-0" class="wide" extras={pager}>
      <div class="row level-tools">
        <input
          type="search"
          aria-label="Find a level"
          placeholder="Find a level"
          value={query}
          onInput={({ currentTarget }) => searchFor(currentTarget.value)}
        />
        <Button icon="save" onClick={() => setInSolutions(true)}>
          Solutions
        </Button>
      </div>
      <p role="status">{[...facts, query.trim() && `${found.length || 'none'} found`].filter(Boolean).join(' · ')}</p>
      <Faults collection={collection} />
      <div class="gallery">
        {pages[page]?.map((number) => (
          <Tile key={number} {...{ shelved, number }} isSolved={solved[number - 1]} autofocus={number === place} />
        ))}
      </div>
      {inSolutions && <SolutionsDialog shelved={shelved} onClose={() => setInSolutions(false)} />}
    </Page>
  );
}
