import { useState } from 'preact/hooks';
import { playSound } from '../../presenter/sound';
import { changeSettings, settings } from '../../store/settings';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useSave } from '../kit/hooks';
import { KeysDialog } from './keys';
import { Transfer } from './transfer';

const SLIDERS = { effects: 'Sounds', music: 'Music' };
const SWITCHES = {
  muted: 'Mute',
  reducedMotion: 'Reduce motion',
  warnWhenLost: 'Warn me when a room can no longer be won',
};

export function SettingsDialog({ onClose }: { onClose(): void }) {
  const [inKeys, setInKeys] = useState(false);
  useSave();
  const now = settings();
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
            onInput={({ currentTarget }) => changeSettings({ [name]: currentTarget.valueAsNumber })}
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
            onChange={({ currentTarget }) => changeSettings({ [name]: currentTarget.checked })}
          />
        </label>
      ))}
      <Button icon="keys" onClick={() => setInKeys(true)}>
        Controls
      </Button>
      <Transfer />
    </Dialog>
  );
}
