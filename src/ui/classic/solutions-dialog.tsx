import { useEffect, useState } from 'preact/hooks';
import type { Collection } from '../../games/collection';
import type { Shelved } from '../../store/classic/levels';
import {
  exportSolutions,
  type PendingSolutions,
  previewSolutions,
  readSolutionsFile,
} from '../../store/classic/solutions';
import { notify } from '../../store/notices';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { download, fileNameOf, pickFile } from '../kit/files';
import { useStore } from '../kit/hooks';
import { plural } from '../kit/words';

function Preview({ winning, failing, elsewhere, effects }: PendingSolutions) {
  if (winning + failing === 0) return <p>That file has no solutions in it.</p>;
  const [solved = 0, bettered = 0] = [effects.get('solved'), effects.get('bettered')];
  const lines = [
    `${plural(winning, 'winning solution')} found`,
    elsewhere > 0 && `${elsewhere} of them for levels of some other collection, where they will show`,
    failing > 0 && `${plural(failing, 'list')} of moves left out, for not winning`,
    solved > 0 && `${plural(solved, 'level')} would be newly solved`,
    bettered > 0 && `${plural(bettered, 'level')} would have a new best`,
    winning > 0 && effects.size === 0 && 'Yours are as good, so there is nothing to take in',
  ];
  return <ul>{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>;
}

interface Props {
  readonly shelved: Shelved;
  /** Whether it is only about taking in the solutions that the collection came with. */
  readonly takesOwn: boolean;
  onClose(): void;
}

/** The player's solutions, out to a `.sok` and in from one. */
export function SolutionsDialog({ shelved, takesOwn, onClose }: Props) {
  const store = useStore();
  const [{ pending, fault, isBusy }, setStatus] = useState<{
    pending?: PendingSolutions;
    fault?: string;
    isBusy?: boolean;
  }>({});
  const fail = ({ message }: Error) => setStatus({ fault: `${message}. Nothing was changed.` });

  function inspect(source: Promise<Collection>) {
    setStatus({ isBusy: true });
    source.then((read) => previewSolutions(store, shelved, read)).then((found) => setStatus({ pending: found }), fail);
  }
  useEffect(() => {
    if (takesOwn) inspect(Promise.resolve(shelved.collection));
  }, []);
  function takeIn({ apply }: PendingSolutions) {
    setStatus({ isBusy: true });
    apply().then((effects) => {
      const levels = [...effects.values()].reduce((sum, count) => sum + count, 0);
      notify(store, `Solutions taken in for ${plural(levels, 'level')}.`);
      onClose();
    }, fail);
  }
  function save() {
    setStatus({ isBusy: true });
    exportSolutions(store, shelved).then((text) => {
      download(`${fileNameOf(shelved.title)}.sok`, text);
      setStatus({});
    }, fail);
  }

  return (
    <Dialog title="Solutions" onClose={onClose}>
      {!takesOwn && (
        <>
          <p>A .sok file holds these levels with your best solutions, for other Sokoban programs to read and write.</p>
          <div class="stack">
            <Button once autofocus icon="save" onClick={save}>
              Export as .sok
            </Button>
            <Button
              once
              icon="open"
              disabled={isBusy}
              onClick={() => pickFile((file) => inspect(readSolutionsFile(file)))}
            >
              Take in from a file
            </Button>
          </div>
        </>
      )}
      <div role="status">
        {isBusy && <p>Working…</p>}
        {fault && <p class="fault">{fault}</p>}
        {pending && <Preview {...pending} />}
      </div>
      {pending && pending.effects.size > 0 && (
        <Button once primary onClick={() => takeIn(pending)}>
          Keep them as mine
        </Button>
      )}
    </Dialog>
  );
}
