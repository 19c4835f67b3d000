import { useState } from 'preact/hooks';
import { type Level, puzzleOf } from '../../formats/game';
import { within } from '../../formats/input-error';
import { openLevel } from '../../formats/level';
import { parseLink } from '../../formats/link';
import { parseMoves } from '../../formats/moves';
import { fingerprint, levelData } from '../../formats/write-level';
import { addDraft } from '../../store/drafts';
import { createFeed } from '../../store/feed';
import { notify } from '../../store/notices';
import { go } from '../../store/route';
import { Board } from '../board';
import { Awaiting } from '../kit/awaiting';
import { Button } from '../kit/button';
import { useArrival, useScene } from '../kit/page';
import { Surround } from '../kit/picture';
import { PlayScreen } from '../play/play';
import { Replay } from '../play/replay';
import { editCopy } from '../play/sharing';
import { musicOf } from '../stage';

async function open(link: string) {
  const { level: data, replay } = parseLink(link);
  const level = await within('the level in this link', () => openLevel(data));
  const puzzle = puzzleOf(level);
  await within('the replay in this link', () => parseMoves(puzzle, replay ?? ''));
  return { level, replay, puzzle, feed: createFeed(puzzle.start) };
}

function keep(level: Level) {
  addDraft(levelData(level));
  notify('Kept in My levels.', { label: 'Show', run: () => go('editor') });
}

function Invitation({ link, level, replay, puzzle, feed }: { link: string } & Awaited<ReturnType<typeof open>>) {
  const { title = 'Untitled', author } = level.details;
  const [isWatching, setWatching] = useState(false);
  const screen = useArrival();
  useScene(title, musicOf(level));
  if (isWatching && replay) return <Replay level={level} letters={replay} onClose={() => setWatching(false)} />;
  return (
    <main class="play" ref={screen} tabIndex={-1}>
      <Surround place={musicOf(level)} />
      <header class="bar">
        <Button icon="back" label="Title" to="" />
        <div class="heading">
          <small>Shared with you{author && ` · by ${author}`}</small>
          <h1>{title}</h1>
        </div>
      </header>
      <Board level={level} puzzle={puzzle} feed={feed} attributes={{ role: 'img', 'aria-label': 'The level' }} />
      <footer class="controls row">
        <Button primary autofocus icon="play" to={`link/${link}/play`}>
          Play
        </Button>
        {replay && (
          <Button icon="play" onClick={() => setWatching(true)}>
            Watch the replay
          </Button>
        )}
        <Button icon="save" onClick={() => keep(level)}>
          Keep
        </Button>
        <Button icon="editor" onClick={() => editCopy(level)}>
          Edit
        </Button>
      </footer>
    </main>
  );
}

/** A level that travels in the address. One from a link leaves the save alone; the player's own file is saved as he plays. */
export default function Link({ path: [link = '', mode] }: { path: string[] }) {
  if (!mode) return <Awaiting load={() => open(link)}>{(found) => <Invitation link={link} {...found} />}</Awaiting>;
  const isOwn = mode === 'file';
  async function find() {
    const { level } = await open(link);
    const { id = mode, author } = level.details;
    return {
      level,
      id,
      key: isOwn ? `file/${fingerprint(level)}` : undefined,
      caption: author,
      home: isOwn ? '' : `link/${link}`,
    };
  }
  return <PlayScreen find={find} back="" />;
}
