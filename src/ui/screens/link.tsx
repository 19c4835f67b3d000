import { useState } from 'preact/hooks';
import { orMending, within } from '../../formats/input-error';
import { parseLink } from '../../formats/link';
import { parseMoves } from '../../formats/moves';
import { levelData } from '../../formats/write-level';
import { puzzleOf } from '../../games/game';
import { openLevel } from '../../games/level';
import { isPackData, openPack, packData } from '../../games/pack';
import { addDraft, editAsDraft } from '../../store/drafts';
import { createFeed } from '../../store/feed';
import { fileContext, keepLevelFile } from '../../store/level-files';
import { notify } from '../../store/notices';
import { keepPack, previewPack } from '../../store/packs';
import { go } from '../../store/route';
import type { Store } from '../../store/store';
import { Board } from '../board';
import { loadGameUi } from '../games';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useStore } from '../kit/hooks';
import { useArrival, useScene } from '../kit/page';
import { Surround } from '../kit/picture';
import { plural } from '../kit/words';
import { PlayScreen } from '../play/play';
import { Replay } from '../play/replay';

const onlyLevel = async (data: unknown) => ({
  level: await within('the level in this link', () => openLevel(data)),
  pack: undefined,
});

const firstOfPack = (data: unknown) =>
  within('the levels in this link', async () => {
    const pack = await openPack(data);
    const [level] = (await orMending(packData(pack), () => previewPack(pack))).pack?.levels.values() ?? [];
    return { level, pack };
  });

async function open(link: string) {
  const { level: data, replay } = parseLink(link);
  const { level, pack } = await (isPackData(data) ? firstOfPack(data) : onlyLevel(data));
  const puzzle = puzzleOf(level);
  await within('the replay in this link', () => parseMoves(puzzle, replay ?? ''));
  return { level, pack, ui: await loadGameUi(level.game.name), replay, puzzle, feed: createFeed(puzzle.start) };
}

async function keep(store: Store, data: Record<string, unknown>) {
  const { isSaved } = addDraft(store, data);
  const words = (await isSaved)
    ? 'Kept in My levels.'
    : 'In My levels only until this tab closes: storage is blocked or full.';
  notify(store, words, { actions: [{ label: 'Show', run: () => go(store, 'editor/levels') }] });
}

function Invitation({
  link,
  level,
  pack,
  ui,
  replay,
  puzzle,
  feed,
}: { link: string } & Awaited<ReturnType<typeof open>>) {
  const { title = 'Untitled', author } = (pack ?? level).details;
  const [isWatching, setWatching] = useState(false);
  const store = useStore();
  const screen = useArrival();
  const data = () => (pack ? packData(pack) : levelData(level));
  useScene(title, ui.sceneryOf(level));
  if (isWatching && replay) return <Replay level={level} ui={ui} letters={replay} onClose={() => setWatching(false)} />;
  return (
    <main class="play" ref={screen} tabIndex={-1}>
      <Surround place={ui.sceneryOf(level)} />
      <header class="bar">
        <Button icon="back" label="Title" to="" />
        <div class="heading">
          <small>
            Shared with you{pack && ` · ${plural(pack.rooms.length, 'room')}`}
            {author && ` · by ${author}`}
          </small>
          <h1>{title}</h1>
        </div>
      </header>
      <Board
        level={level}
        ui={ui}
        puzzle={puzzle}
        feed={feed}
        attributes={{ role: 'img', 'aria-label': 'The level' }}
      />
      <footer class="controls row">
        {pack ? (
          // A pack is kept once it is played, since its progress is saved.
          <Button once primary autofocus icon="play" onClick={async () => go(store, await keepPack(store, pack))}>
            Play
          </Button>
        ) : (
          <Button primary autofocus icon="play" to={`link/${link}/play`}>
            Play
          </Button>
        )}
        {replay && !pack && (
          <Button icon="play" onClick={() => setWatching(true)}>
            Watch the replay
          </Button>
        )}
        <Button once icon="save" onClick={() => keep(store, data())}>
          Keep
        </Button>
        <Button once icon="editor" onClick={() => editAsDraft(store, data())}>
          Edit
        </Button>
      </footer>
    </main>
  );
}

/** A level that travels in the address, and leaves the save alone. */
export function Link({ path: [link = '', mode] }: { path: string[] }) {
  const store = useStore();
  if (!mode) return <Awaiting load={() => open(link)}>{(found) => <Invitation link={link} {...found} />}</Awaiting>;
  async function find() {
    const { level } = await open(link);
    // A save of format 1 remembers the player's own file by such an address.
    if (mode === 'file') return fileContext(store, keepLevelFile(store, level));
    const { id = mode, author } = level.details;
    return { level, id, caption: author, home: `link/${link}` };
  }
  return <PlayScreen find={find} back="" />;
}
