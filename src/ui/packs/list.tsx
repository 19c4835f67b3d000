import type { RecordOf } from '../../formats/save/records';
import { RESUME } from '../../store/campaign';
import { editAsDraft } from '../../store/drafts';
import { listPacks, loadPackResults, loadPacks, packKey, removePack, solvedInPack } from '../../store/packs';
import { Bin } from '../bin';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useLoaded, useSelector, useStore } from '../kit/hooks';
import { Page } from '../kit/page';
import { Paged } from '../kit/paged';
import { capital } from '../kit/words';
import { chooseFile } from '../opening';

function Listing({ id, pack }: { id: string; pack: RecordOf<'pack'> }) {
  const store = useStore();
  const { title, author, game, slots } = pack;
  const { isDone } = useLoaded(id, () => loadPackResults(store, id));
  const solved = useSelector((state) => solvedInPack(state, id, pack));
  return (
    <li class="card item pack">
      <div>
        <h2>{title}</h2>
        <p>
          {[capital(game), author && `by ${author}`, isDone && `${solved} of ${slots.length} solved`]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      <div class="row">
        <Button icon="play" label={`Play ${title}`} to={`${packKey(id)}/${RESUME}`}>
          Play
        </Button>
        <Button icon="map" label={`All of ${title}`} to={packKey(id)} />
        <Button
          once
          icon="editor"
          label={`Edit a copy of ${title}`}
          onClick={() => editAsDraft(store, JSON.parse(pack.text))}
        />
        <Button once icon="trash" label={`Remove ${title}`} onClick={() => removePack(store, id)} />
      </div>
    </li>
  );
}

function Shelf() {
  const store = useStore();
  const packs = useSelector(listPacks);
  return (
    <Page title="Shared with you">
      <section class="card">
        <p>Many rooms can travel in one file or link. Each such pack is kept here, with its own progress.</p>
        <div class="row">
          <Button primary autofocus icon="open" onClick={() => chooseFile(store)}>
            Open a file
          </Button>
        </div>
        <small>Or drop the file here, or paste its text or link.</small>
      </section>
      <Paged items={packs}>
        {(shown) => (
          <ul class="stack packs">
            {shown.map(([id, pack]) => (
              <Listing key={id} id={id} pack={pack} />
            ))}
          </ul>
        )}
      </Paged>
      <Bin kind="pack" />
    </Page>
  );
}

export function PackList() {
  const store = useStore();
  return <Awaiting load={() => loadPacks(store)}>{() => <Shelf />}</Awaiting>;
}
