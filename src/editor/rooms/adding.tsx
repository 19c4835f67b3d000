import { openDrawing } from '../../games/level';
import { isPackData } from '../../games/pack';
import { gameNameOf } from '../../games/registry';
import { listDrafts, loadDrafts } from '../../store/drafts';
import { Button } from '../../ui/kit/button';
import { Dialog } from '../../ui/kit/dialog';
import { useLoaded, useSelector, useStore } from '../../ui/kit/hooks';
import { Paged } from '../../ui/kit/paged';
import { addRoom } from '../arranging';
import type { Draft } from '../draft';
import { DraftPicture } from '../draft-picture';

/** A room from a level file's data goes last. */
async function addFrom(draft: Draft, data: unknown) {
  const level = await openDrawing(data);
  const index = draft.work.rooms.length;
  draft.change(addRoom(draft.work, index, level), { index });
}

export const addNewRoom = (draft: Draft) => addFrom(draft, draft.work.gameEditor.starter);

/** Takes copies of the author's single levels into a pack. */
export function FromMyLevels({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const store = useStore();
  const { name } = draft.work.game;
  const { isDone } = useLoaded(store, () => loadDrafts(store));
  const levels = useSelector(listDrafts).filter(({ data }) => !isPackData(data) && gameNameOf(data) === name);
  return (
    <Dialog title="Add from My levels" onClose={onClose}>
      {isDone && levels.length === 0 && (
        <p>You have no single {name} levels. Edit a copy of any level, or open its file, to get one.</p>
      )}
      <Paged items={levels}>
        {(shown) => (
          <div class="stack my-rooms">
            {shown.map(({ id, data, title }) => (
              <Button once key={id} onClick={() => addFrom(draft, data).finally(onClose)}>
                <DraftPicture data={data} /> {title}
              </Button>
            ))}
          </div>
        )}
      </Paged>
    </Dialog>
  );
}
