import { useState } from 'preact/hooks';
import { InputError } from '../../formats/input-error';
import { MAX_FILE_BYTES, MAX_LEVELS } from '../../formats/limits';
import { type Collection, tryEntry } from '../../games/collection';
import { moveToBin } from '../../store/bin';
import {
  collectionContext,
  collectionKey,
  collectionTitle,
  listCollections,
  loadCollection,
  loadCollectionResults,
  solvedInCollection,
} from '../../store/collections';
import { isSolved } from '../../store/progress';
import { settingsOf } from '../../store/settings';
import { Bin } from '../bin';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useLoaded, useSelector, useStore } from '../kit/hooks';
import { Page } from '../kit/page';
import { Icon, Picture } from '../kit/picture';
import { plural } from '../kit/words';
import { chooseFile } from '../opening';
import { PlayScreen } from '../play/play';
import { Thumbnail } from '../thumbnail';
import { classicUi } from './ui';

const SLICE_MS = 10;
const PAGE_SIZE = 48;
const MOST_FAULTS_LISTED = 20;

const addressOf = (id: string) => collectionKey('classic', id);

function Listing({ id, title, author, count }: ReturnType<typeof listCollections>[number]) {
  const store = useStore();
  const { isDone } = useLoaded(id, () => loadCollectionResults(store, addressOf(id)));
  const solved = useSelector((state) => solvedInCollection(state, addressOf(id)));
  return (
    <section class="card item">
      <div>
        <h2>{title}</h2>
        <p>{[author, isDone ? `${solved} of ${count} solved` : plural(count, 'level')].filter(Boolean).join(' · ')}</p>
      </div>
      <Button icon="play" to={addressOf(id)}>
        Open
      </Button>
      <Button once icon="trash" label={`Remove ${title}`} onClick={() => moveToBin(store, 'collection', id)} />
    </section>
  );
}

function CollectionList() {
  const store = useStore();
  const { outfit } = useSelector(settingsOf);
  const collections = useSelector(listCollections);
  return (
    <Page title="Classic Sokoban" scenery="floor-0">
      <section class="card">
        <div class="banner storeroom">
          <Picture sheet={`hero-${outfit}`} name="push-right" />
          <Picture sheet="things" name="box" />
          <Picture sheet="things" name="goal" />
        </div>
        <p>
          No grabbing and no swinging: push every box onto a goal, one at a time. Bring a collection of levels, and the
          strongman will play it.
        </p>
        <div class="row">
          <Button once primary autofocus icon="open" onClick={() => chooseFile(store)}>
            Open a collection
          </Button>
        </div>
        <small>
          Or drop the file here, or paste its text. It reads .xsb, .sok, .txt and .slc, up to{' '}
          {MAX_LEVELS.toLocaleString('en')} levels and {MAX_FILE_BYTES / 1e6} MB.
        </small>
      </section>
      {collections.map((collection) => (
        <Listing key={collection.id} {...collection} />
      ))}
      <Bin kind="collection" />
    </Page>
  );
}

/** Reads every level to find the bad ones, pausing now and then so that a huge collection does not freeze the page. */
async function findFaults(collection: Collection, signal: AbortSignal): Promise<string[]> {
  const faults: string[] = [];
  let restedAt = 0;
  for (const [index, entry] of collection.entries.entries()) {
    if (performance.now() - restedAt > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      restedAt = performance.now();
    }
    if (signal.aborted) break;
    const level = tryEntry(collection, entry);
    if (level instanceof InputError) faults.push(`Level ${index + 1}: ${level.message}`);
  }
  return faults;
}

function Faults({ collection }: { collection: Collection }) {
  const { value: faults = [] } = useLoaded(collection, (signal) => findFaults(collection, signal));
  return (
    faults.length > 0 && (
      <section class="card" role="alert">
        <h2>{plural(faults.length, 'level')} cannot be played</h2>
        <ul>
          {faults.slice(0, MOST_FAULTS_LISTED).map((fault) => (
            <li key={fault}>{fault}</li>
          ))}
        </ul>
      </section>
    )
  );
}

function Levels({ id, collection }: { id: string; collection: Collection }) {
  const { entries, author } = collection;
  const title = useSelector((state) => collectionTitle(state, id));
  const solved = useSelector((state) => entries.map((_, index) => isSolved(state, `${addressOf(id)}/${index + 1}`)));
  const upNext = Math.max(0, solved.indexOf(false));
  const [page, setPage] = useState(Math.floor(upNext / PAGE_SIZE));
  const pages = Array.from({ length: Math.ceil(entries.length / PAGE_SIZE) }, (_, index) => index * PAGE_SIZE);
  const pager = pages.length > 1 && (
    <select
      aria-label="Levels shown"
      value={page}
      onChange={({ currentTarget }) => setPage(currentTarget.selectedIndex)}
    >
      {pages.map((first, index) => (
        <option key={first} value={index}>
          {first + 1}–{Math.min(entries.length, first + PAGE_SIZE)}
        </option>
      ))}
    </select>
  );
  return (
    <Page title={title ?? 'Collection'} back="classic" scenery="floor-0" class="wide" extras={pager}>
      <p>
        {[author, plural(entries.length, 'level'), `${solved.filter(Boolean).length} solved`]
          .filter(Boolean)
          .join(' · ')}
      </p>
      <Faults collection={collection} />
      <div class="gallery">
        {entries.slice(pages[page], pages[page] + PAGE_SIZE).map((entry, offset) => {
          const number = pages[page] + offset + 1;
          const level = tryEntry(collection, entry);
          const key = `${addressOf(id)}/${number}`;
          return (
            <a class="card tile" key={key} href={`#/${key}`} autofocus={number === upNext + 1}>
              {level instanceof InputError ? (
                <Icon name="warning" label="Cannot be played" />
              ) : (
                <Thumbnail level={level} ui={classicUi} />
              )}
              <b>
                {solved[number - 1] && <Icon name="tick" label="Solved" />} {number}
              </b>
              <small>
                {[Number(entry.title) !== number && entry.title, entry.author !== author && entry.author]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </a>
          );
        })}
      </div>
    </Page>
  );
}

export function Classic({ path: [id, number] }: { path: string[] }) {
  const store = useStore();
  const isKnown = useSelector((state) => collectionTitle(state, id) !== undefined);
  if (!id) return <CollectionList />;
  if (number)
    return (
      <PlayScreen
        find={() => collectionContext(store, id, Number(number))}
        back={isKnown ? addressOf(id) : 'classic'}
      />
    );
  return (
    <Awaiting
      load={() => Promise.all([loadCollection(store, id), loadCollectionResults(store, addressOf(id))])}
      back="classic"
    >
      {([collection]) => <Levels id={id} collection={collection} />}
    </Awaiting>
  );
}
