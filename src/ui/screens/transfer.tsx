import { useState } from 'preact/hooks';
import type { PendingImport } from '../../store/transfer';
import { Button } from '../kit/button';
import { pickFile } from '../kit/files';
import { useLoaded, useStore } from '../kit/hooks';
import { exportToFile, loadTransfer, MAY_CLEAR, safeguards } from '../safekeeping';

/** Progress and drafts, out to a file and in from one. */
export function Transfer({ onPreview }: { onPreview(pending: PendingImport): void }) {
  const store = useStore();
  const [status, setStatus] = useState<{ fault?: string; news?: string }>({});
  const [tries, setTries] = useState(0);
  const { value: isPersistent } = useLoaded(tries, store.storage.isPersistent);

  async function inspect(file: File) {
    setStatus({ news: 'Reading…' });
    try {
      const pending = await (await loadTransfer()).previewImport(store, file);
      if (pending.effects.size > 0) onPreview(pending);
      else setStatus({ news: 'That file holds nothing that is not already here.' });
    } catch (error) {
      setStatus({ fault: `${(error as Error).message}. Nothing was changed.` });
    }
  }

  return (
    <section class="stack">
      <h3>Your progress</h3>
      <div class="row">
        <Button once icon="save" onClick={() => exportToFile(store)}>
          Export
        </Button>
        <Button once icon="open" onClick={() => pickFile(inspect)}>
          Import
        </Button>
        {isPersistent === false &&
          safeguards(store).map(({ label, run }) => (
            <Button key={label} onClick={() => run().then(() => setTries(tries + 1))}>
              {label}
            </Button>
          ))}
      </div>
      <div role="status">
        {status.fault && <p class="fault">{status.fault}</p>}
        {status.news && <p>{status.news}</p>}
        {isPersistent === false && !status.fault && !status.news && <small>{MAY_CLEAR}</small>}
      </div>
    </section>
  );
}
