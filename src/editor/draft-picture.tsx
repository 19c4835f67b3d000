import { openDrawing } from '../games/level';
import { isPackData, openPack } from '../games/pack';
import { loadGameUi } from '../ui/games';
import { useLoaded } from '../ui/kit/hooks';
import { Thumbnail } from '../ui/thumbnail';

type Data = Record<string, unknown>;

/** The rest of a pack is not read. */
const firstLevelOf = async (data: Data) =>
  isPackData(data)
    ? (await openPack({ ...data, rooms: (data.rooms as unknown[]).slice(0, 1) })).rooms[0].level
    : openDrawing(data);

export function DraftPicture({ data }: { data: Data }) {
  const { value: opened } = useLoaded(data, async () => {
    const level = await firstLevelOf(data);
    return level && { level, ui: await loadGameUi(level.game.name) };
  });
  return opened ? <Thumbnail {...opened} /> : <span class="thumbnail" />;
}
