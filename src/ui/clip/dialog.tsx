import { useEffect, useState } from 'preact/hooks';
import { nextTask } from '../../games/next-task';
import { notify } from '../../store/notices';
import { settingsOf } from '../../store/settings';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { download, fileNameOf } from '../kit/files';
import { useLoaded, useSelector, useStore } from '../kit/hooks';
import { makeClip, type Order, Refusal } from './make-clip';
import './clip.css';

/** The page gets a turn this often while a clip is drawn. */
const BREATH_MS = 25;
/** File systems allow a name 255 bytes, and a letter takes up to four. */
const LONGEST_NAME = 50;

function Preview({ file }: { file: File }) {
  const [url] = useState(() => URL.createObjectURL(file));
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  return <img class="clip-preview" src={url} alt="The clip" />;
}

function savedWords(file: File, haste: number) {
  const saved = `Saved as ${file.name}, ${Math.max(0.1, file.size / 1e6).toFixed(1)}\u00a0MB.`;
  return haste < 1.5 ? saved : `${saved} It plays ${Math.round(haste)} times as fast.`;
}

const failureWords = (error: Error) =>
  error instanceof Refusal ? error.message : 'The clip could not be drawn. Check your connection, and try again.';

/** Makes a clip of a replay and saves it. Closing it first cancels that. */
export function ClipDialog({ onClose, ...replay }: Omit<Order, 'state'> & { onClose(): void }) {
  const store = useStore();
  const { reducedMotion } = useSelector(settingsOf);
  const [progress, setProgress] = useState(0);
  const {
    value: clip,
    error,
    isDone,
  } = useLoaded('once', async (signal) => {
    let breathedAt = Number.NEGATIVE_INFINITY;
    const { bytes, haste } = await makeClip({ ...replay, state: store.getState() }, async (share) => {
      if (performance.now() < breathedAt + BREATH_MS) return;
      setProgress(share);
      await nextTask();
      signal.throwIfAborted();
      breathedAt = performance.now();
    });
    const { title, id } = replay.level.details;
    const name = fileNameOf([...(title ?? id ?? '')].slice(0, LONGEST_NAME).join(''));
    const file = new File([bytes], `muscleman-${name}.gif`, { type: 'image/gif' });
    download(file.name, file);
    return { file, haste };
  });
  const share = (file: File) =>
    navigator
      .share({ files: [file] })
      .catch(({ name }) => name === 'AbortError' || notify(store, 'The clip could not be shared.'));

  return (
    <Dialog title="Clip" onClose={onClose}>
      {clip && !reducedMotion && <Preview file={clip.file} />}
      <p role="status" class={`clip-status ${error ? 'fault' : ''}`}>
        {error ? failureWords(error) : clip ? savedWords(clip.file, clip.haste) : 'Drawing the clip…'}
      </p>
      {!isDone && <progress aria-label="Drawn so far" value={progress} />}
      <div class="row">
        <Button onClick={onClose}>{isDone ? 'Done' : 'Cancel'}</Button>
        {clip && (
          <Button icon="save" onClick={() => download(clip.file.name, clip.file)}>
            Save again
          </Button>
        )}
        {clip && navigator.canShare?.({ files: [clip.file] }) && (
          <Button primary icon="share" onClick={() => share(clip.file)}>
            Share
          </Button>
        )}
      </div>
    </Dialog>
  );
}
