import { useState } from 'preact/hooks';
import { playSound } from '../../presenter/sound';
import { changeSettings, settingsOf } from '../../store/settings';
import type { PendingImport } from '../../store/transfer';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useSelector, useStore } from '../kit/hooks';
import { ImportDialog } from './import-dialog';
import { KeysDialog } from './keys';
import { Transfer } from './transfer';

const SLIDERS = { effects: 'Sounds', music: 'Music' };
const SWITCHES = {
  muted: 'Mute',
  reducedMotion: 'Reduce motion',
  warnWhenLost: 'Warn me when a room can no longer be won',
  showDeadCells: 'Show dead cells in Sokoban',
};

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const [inKeys, setInKeys] = useState(false);
  const [pending, setPending] = useState<PendingImport>();
  const store = useStore();
  const now = useSelector(settingsOf);
  if (pending) return <ImportDialog pending={pending} onClose={() => setPending(undefined)} />;
  if (inKeys) return <KeysDialog onClose={() => setInKeys(false)} />;
  return (
    <Dialog title="Settings" onClose={onClose}>
      {Object.entries(SLIDERS).map(([name, words]) => (
        <label class="setting" key={name}>
          {words}
          <input
            type="range"
            min={0}
            max={1}
            step={0.1}
            value={now[name as keyof typeof SLIDERS]}
            onInput={({ currentTarget }) => changeSettings(store, { [name]: currentTarget.valueAsNumber })}
            onChange={() => playSound('grab')}
          />
        </label>
      ))}
      {Object.entries(SWITCHES).map(([name, words]) => (
        <label class="setting" key={name}>
          {words}
          <input
            type="checkbox"
            checked={now[name as keyof typeof SWITCHES]}
            onChange={({ currentTarget }) => changeSettings(store, { [name]: currentTarget.checked })}
          />
        </label>
      ))}
      <Button icon="keys" onClick={() => setInKeys(true)}>
        Controls
      </Button>
      <Transfer onPreview={setPending} />
    </Dialog>
  );
}
