import { useState } from 'preact/hooks';
import type { Shelved } from '../../store/classic/levels';
import { exportSolutions, type PendingSolutions, previewSolutions } from '../../store/classic/solutions';
import { notify } from '../../store/notices';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { download, fileNameOf, pickFile } from '../kit/files';
import { useStore } from '../kit/hooks';
import { plural } from '../kit/words';

function Preview({ winning, failing, effects }: PendingSolutions) {
  if (winning + failing === 0) return <p>That file has no solutions in it.</p>;
  const [solved = 0, bettered = 0] = [effects.get('solved'), effects.get('bettered')];
  const lines = [
    `${plural(winning, 'winning solution')} found`,
    failing > 0 && `${plural(failing, 'list')} of moves left out, for not winning`,
    solved > 0 && `${plural(solved, 'level')} would be newly solved`,
    bettered > 0 && `${plural(bettered, 'level')} would have a new best`,
    winning > 0 && effects.size === 0 && 'Yours are as good, so there is nothing to take in',
  ];
  return <ul>{lines.map((line) => line && <li key={line}>{line}</li>)}</ul>;
}

/** The player's solutions, out to a `.sok` and in from one. */
export function SolutionsDialog({ shelved, onClose }: { shelved: Shelved; onClose(): void }) {
  const store = useStore();
  const [{ pending, fault, isBusy }, setStatus] = useState<{
    pending?: PendingSolutions;
    fault?: string;
    isBusy?: boolean;
  }>({});
  const fail = ({ message }: Error) => setStatus({ fault: `${message}. Nothing was changed.` });

  function inspect(file: File) {
    setStatus({ isBusy: true });
    previewSolutions(store, file).then((found) => setStatus({ pending: found }), fail);
  }
  function takeIn({ apply }: PendingSolutions) {
    setStatus({ isBusy: true });
    apply().then((effects) => {
      const levels = [...effects.values()].reduce((sum, count) => sum + count, 0);
      notify(store, `Solutions taken in for ${plural(levels, 'level')}.`);
      onClose();
    }, fail);
  }
  const save = () => download(`${fileNameOf(shelved.title)}.sok`, exportSolutions(store.getState(), shelved));

  return (
    <Dialog title="Solutions" onClose={onClose}>
      <p>A .sok file holds these levels with your best solutions, for other Sokoban programs to read and write.</p>
      <div class="stack">
        <Button once autofocus icon="save" onClick={save}>
          Export as .sok
        </Button>
        <Button once icon="open" disabled={isBusy} onClick={() => pickFile(inspect)}>
          Take in from a file
        </Button>
      </div>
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
