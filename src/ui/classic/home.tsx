import { useState } from 'preact/hooks';
import { MAX_FILE_BYTES, MAX_LEVELS } from '../../formats/limits';
import { clamp } from '../../sim/grid';
import { moveToBin } from '../../store/bin';
import { addressOf, nextIn, placeIn, type Shelved, shelve, solvedIn } from '../../store/classic/levels';
import { listCollections } from '../../store/collections';
import { openFile } from '../../store/open-file';
import { go } from '../../store/route';
import { settingsOf } from '../../store/settings';
import { Bin } from '../bin';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useLoaded, useSelector, useStore } from '../kit/hooks';
import { Page } from '../kit/page';
import { Picture } from '../kit/picture';
import { plural } from '../kit/words';
import { chooseFile } from '../opening';
import { Tile } from './tile';

const LEVELS_SAMPLED = 5;

function Shipped({ shelved }: { shelved: Shelved }) {
  const { id, title } = shelved;
  const { outfit } = useSelector(settingsOf);
  const solved = useSelector((state) => solvedIn(state, shelved));
  const next = useSelector((state) => nextIn(state, shelved));
  const count = solved.filter(Boolean).length;
  const hasBegun = useSelector((state) => placeIn(state, id) !== undefined) || count > 0;
  const first = clamp((next ?? 1) - 2, 0, Math.max(0, solved.length - LEVELS_SAMPLED));
  return (
    <section class="card">
      <div class="banner storeroom">
        <Picture sheet={`hero-${outfit}`} name="push-right" />
        <Picture sheet="things" name="box" />
        <Picture sheet="things" name="goal" />
      </div>
      <h2>{title}</h2>
      <p>
        The circus is on the move, and every crate has its place. No grabbing and no swinging: push each onto a goal,
        one at a time.
      </p>
      <div class="sampler">
        {solved.slice(first, first + LEVELS_SAMPLED).map((_, offset) => (
          <Tile key={first + offset} shelved={shelved} number={first + offset + 1} />
        ))}
      </div>
      <div class="row">
        {next && (
          <Button primary autofocus icon="play" to={addressOf(id, next)}>
            {hasBegun ? 'Continue' : 'Play'}
          </Button>
        )}
        <Button primary={!next} autofocus={!next} to={addressOf(id)}>
          All {solved.length} levels
        </Button>
        {count > 0 && <span>{next ? `${count} solved` : 'Every one is solved.'}</span>}
      </div>
    </section>
  );
}

function Listing({ id, title, author, count }: ReturnType<typeof listCollections>[number]) {
  const store = useStore();
  const { value: shelved } = useLoaded(id, () => shelve(store, id));
  const solved = useSelector((state) => shelved && solvedIn(state, shelved).filter(Boolean).length);
  const progress = solved === undefined ? plural(count, 'level') : `${solved} of ${count} solved`;
  return (
    <section class="card item">
      <div>
        <h3>{title}</h3>
        <p>{[author, progress].filter(Boolean).join(' · ')}</p>
      </div>
      <Button icon="play" to={addressOf(id)}>
        Open
      </Button>
      <Button once icon="trash" label={`Remove ${title}`} onClick={() => moveToBin(store, 'collection', id)} />
    </section>
  );
}

/** A phone can paste only into a field. */
function PasteDialog({ onClose }: { onClose(): void }) {
  const store = useStore();
  const [text, setText] = useState('');
  const [fault, setFault] = useState('');
  const open = () =>
    openFile(store, 'Pasted text', new TextEncoder().encode(text), false).then(
      (address) => go(store, address),
      ({ message }) => setFault(`That cannot be opened: ${message}.`),
    );
  return (
    <Dialog title="Paste a level" onClose={onClose}>
      <label class="field">
        One level, or a whole collection
        <textarea
          class="board-text"
          autofocus
          rows={7}
          spellcheck={false}
          autocapitalize="off"
          placeholder={'######\n#@ $.#\n######'}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <p class="fault" role="alert">
        {fault}
      </p>
      <Button once primary icon="play" disabled={text.trim() === ''} onClick={open}>
        Play it
      </Button>
    </Dialog>
  );
}

/** The collection that comes with the game, and the player's own. */
export function Home({ shipped }: { shipped: Shelved }) {
  const store = useStore();
  const collections = useSelector(listCollections);
  const [isPasting, setPasting] = useState(false);
  return (
    <Page title="Classic Sokoban" scenery="floor-0" class="storeroom-page">
      <Shipped shelved={shipped} />
      <section class="card">
        <h2>Your collections</h2>
        <div class="row">
          <Button once icon="open" onClick={() => chooseFile(store)}>
            Open a collection
          </Button>
          <Button icon="copy" onClick={() => setPasting(true)}>
            Paste a level
          </Button>
        </div>
        <small>
          Or drop a file here. It reads .xsb, .sok, .txt and .slc, up to {MAX_LEVELS.toLocaleString('en')} levels and{' '}
          {MAX_FILE_BYTES / 1e6} MB.
        </small>
      </section>
      {collections.map((collection) => (
        <Listing key={collection.id} {...collection} />
      ))}
      <Bin kind="collection" />
      {isPasting && <PasteDialog onClose={() => setPasting(false)} />}
    </Page>
  );
}
