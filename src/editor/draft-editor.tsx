import { useLayoutEffect } from 'preact/hooks';
import { notify } from '../store/notices';
import { useStore, useWatched } from '../ui/kit/hooks';
import type { ScreenProps } from './frame';
import { RoomEditor } from './room-editor';
import { Mending } from './rooms/mending';
import { Overview } from './rooms/overview';
import { RouteReplay } from './rooms/route';
import { keepSaved } from './saving';
import { offerWins } from './trial';

/** One draft: its rooms together, or one of them. */
export function DraftEditor({ id, ...props }: ScreenProps & { id: string }) {
  const { opened } = props;
  const { draft, view } = opened;
  const store = useStore();
  const { work } = useWatched(draft.store);
  const { isOverview, route } = useWatched(view);
  useLayoutEffect(() => {
    draft.onLimit = (limit) => notify(store, `That would be past the limit of ${limit}.`, { isLocal: true });
    offerWins(store, opened);
    return keepSaved(store, id, draft);
  }, [store, id, opened, draft]);
  if (route) return <RouteReplay {...props} legs={route} />;
  if (work.details && isOverview) return <Overview {...props} />;
  return draft.room.level ? <RoomEditor {...props} /> : <Mending key={draft.index} {...props} />;
}
