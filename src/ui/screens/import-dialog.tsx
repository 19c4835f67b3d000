import { useState } from 'preact/hooks';
import type { Effect } from '../../formats/save/import';
import { notify } from '../../store/notices';
import type { PendingImport } from '../../store/transfer';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useStore } from '../kit/hooks';
import { plural } from '../kit/words';

const WORDING: Record<Effect, (count: number) => string> = {
  solved: (count) => `${plural(count, 'level')} newly solved`,
  bettered: (count) => `${plural(count, 'level')} with another best win, more food or a secret`,
  'treasure-found': (count) => `${plural(count, 'treasure')} newly found`,
  'room-seen': (count) => `${plural(count, 'room')} newly seen`,
  'crossing-changed': (count) => `${plural(count, 'later change')} to landings and ropes`,
  'exit-remembered': (count) => `${plural(count, 'exit')} newly remembered`,
  'journey-taken': () => 'The later journey carries on',
  'attempt-taken': (count) => `${plural(count, 'paused attempt')} put on the board`,
  'attempt-set-aside': (count) => `${plural(count, 'attempt')} kept under Other attempts, in the level’s menu`,
  'chalk-changed': (count) => `${plural(count, 'later change')} to chalk marks`,
  'bookmark-changed': (count) => `${plural(count, 'later change')} to bookmarks`,
  'draft-added': (count) => `${plural(count, 'level')} added to My levels`,
  'draft-updated': (count) => `${plural(count, 'level')} of yours updated; the earlier version goes to the bin`,
  'draft-restored': (count) => `${plural(count, 'level')} of yours back from the bin`,
  'collection-added': (count) => `${plural(count, 'collection')} added`,
  'collection-restored': (count) => `${plural(count, 'collection')} brought back`,
  'pack-added': (count) => `${plural(count, 'shared pack')} added`,
  'pack-revised': (count) => `${plural(count, 'shared pack')} brought up to date`,
  binned: (count) => `${plural(count, 'deleted or earlier version')} from the file put in the bin`,
  'setting-changed': (count) => `${plural(count, 'setting')} changed`,
  'camp-joined': () => 'The camp gets the rewards of both, and the larger stock of each thing',
};

/** Says what an import would do, before it does. */
export function ImportDialog({ pending, onClose }: { pending: PendingImport; onClose(): void }) {
  const store = useStore();
  const [isBusy, setBusy] = useState(false);
  const [fault, setFault] = useState('');

  async function apply() {
    setBusy(true);
    try {
      await pending.apply();
      notify(store, 'Your save has been imported.');
      onClose();
    } catch (error) {
      setFault(`${(error as Error).message}. Nothing was changed.`);
      setBusy(false);
    }
  }

  return (
    <Dialog title="Import" onClose={() => isBusy || onClose()}>
      <p>Nothing here is lost. This is what would change:</p>
      <ul class="effects">
        {Object.entries(WORDING).map(([effect, word]) => {
          const count = pending.effects.get(effect as Effect);
          return count && <li key={effect}>{word(count)}</li>;
        })}
      </ul>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <div class="row">
        <Button primary autofocus disabled={isBusy} onClick={apply}>
          {isBusy ? 'Importing…' : 'Import these'}
        </Button>
        <Button disabled={isBusy} onClick={onClose}>
          Cancel
        </Button>
      </div>
    </Dialog>
  );
}
