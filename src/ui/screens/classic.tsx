import { useState } from 'preact/hooks';
import { type Collection, tryEntry } from '../../formats/classic/collection';
import { InputError } from '../../formats/input-error';
import { MAX_FILE_BYTES, MAX_LEVELS } from '../../formats/limits';
import { classicVenue, listCollections, loadCollection, setRemoved } from '../../store/collections';
import { notify } from '../../store/notices';
import { isSolved } from '../../store/progress';
import { read, readAll } from '../../store/save';
import { settings } from '../../store/settings';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useLoaded, useSave } from '../kit/hooks';
import { Page } from '../kit/page';
import { Icon, Picture } from '../kit/picture';
import { plural } from '../kit/words';
import { chooseFile } from '../opening';
import { PlayScreen } from '../play/play';
import { Thumbnail } from '../thumbnail';

const SLICE_MS = 10;
const PAGE_SIZE = 48;
const MOST_FAULTS_LISTED = 20;

const solvedIn = (id: string) => readAll('result', `classic/${id}/`).length;

function Shelf() {
  useSave();
  function remove(id: string, title: string) {
    setRemoved(id, true);
    notify(`Removed ${title}.`, { label: 'Undo', run: () => setRemoved(id, false) });
  }
  return (
    <Page title="Classic Sokoban" music="floor-0">
      <section class="card">
        <div class="banner storeroom">
          <Picture sheet={`hero-${settings().outfit}`} name="push-right" />
          <Picture sheet="things" name="box" />
          <Picture sheet="things" name="goal" />
        </div>
        <p>
          No grabbing and no swinging: push every box onto a goal, one at a time. Bring a collection of levels, and the
          strongman will play it.
        </p>
        <div class="row">
          <Button primary autofocus icon="open" onClick={chooseFile}>
            Open a collection
          </Button>
        </div>
        <small>
          Or drop the file here, or paste its text. It reads .xsb, .sok, .txt and .slc, up to{' '}
          {MAX_LEVELS.toLocaleString('en')} levels and {MAX_FILE_BYTES / 1e6} MB.
        </small>
      </section>
      {listCollections().map(([id, { title, author, count }]) => (
        <section class="card item" key={id}>
          <div>
            <h2>{title}</h2>
            <p>{[author, `${solvedIn(id)} of ${count} solved`].filter(Boolean).join(' · ')}</p>
          </div>
          <Button icon="play" to={`classic/${id}`}>
            Open
          </Button>
          <Button icon="trash" label={`Remove ${title}`} onClick={() => remove(id, title)} />
        </section>
      ))}
    </Page>
  );
}

/** Reads every level to find the bad ones, pausing now and then so that a huge collection does not freeze the page. */
async function findFaults({ entries }: Collection, signal: AbortSignal): Promise<string[]> {
  const faults: string[] = [];
  let restedAt = 0;
  for (const [index, entry] of entries.entries()) {
    if (performance.now() - restedAt > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      restedAt = performance.now();
    }
    if (signal.aborted) break;
    const level = tryEntry(entry);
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
  const upNext = Math.max(
    0,
    entries.findIndex((_, index) => !isSolved(`classic/${id}/${index + 1}`)),
  );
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
    <Page
      title={read('collection', id)?.title ?? 'Collection'}
      back="classic"
      music="floor-0"
      class="wide"
      extras={pager}
    >
      <p>{[author, plural(entries.length, 'level'), `${solvedIn(id)} solved`].filter(Boolean).join(' · ')}</p>
      <Faults collection={collection} />
      <div class="gallery">
        {entries.slice(pages[page], pages[page] + PAGE_SIZE).map((entry, offset) => {
          const number = pages[page] + offset + 1;
          const level = tryEntry(entry);
          const key = `classic/${id}/${number}`;
          return (
            <a class="card tile" key={key} href={`#/${key}`} autofocus={number === upNext + 1}>
              {level instanceof InputError ? (
                <Icon name="warning" label="Cannot be played" />
              ) : (
                <Thumbnail level={level} />
              )}
              <b>
                {isSolved(key) && <Icon name="tick" label="Solved" />} {number}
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

export default function Classic({ path: [id, number] }: { path: string[] }) {
  if (!id) return <Shelf />;
  if (number)
    return (
      <PlayScreen
        find={() => classicVenue(id, Number(number))}
        back={read('collection', id) ? `classic/${id}` : 'classic'}
      />
    );
  return (
    <Awaiting load={() => loadCollection(id)} back="classic">
      {(collection) => <Levels id={id} collection={collection} />}
    </Awaiting>
  );
}
