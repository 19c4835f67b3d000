import { useLayoutEffect, useState } from 'preact/hooks';
import { COMMANDS, type Command, EVERY_COMMAND, keysFor, rebound } from '../../store/input/commands';
import { changeSettings } from '../../store/settings';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useSave } from '../kit/hooks';
import { controlName, keyName } from '../kit/key-name';

/** These belong to the browser, or to moving between controls. */
const RESERVED = /^(Tab|Shift|Control|Alt|Meta|F\d)/;

export function KeysDialog({ onClose }: { onClose(): void }) {
  const [waiting, setWaiting] = useState<Command>();
  useSave();
  useLayoutEffect(() => {
    if (!waiting) return;
    const capture = (event: KeyboardEvent) => {
      if (RESERVED.test(event.code) || event.repeat) return;
      event.preventDefault();
      if (event.code !== 'Escape' || waiting === 'menu') changeSettings({ keys: rebound(waiting, event.code) });
      setWaiting(undefined);
    };
    addEventListener('keydown', capture, true);
    return () => removeEventListener('keydown', capture, true);
  }, [waiting]);

  return (
    <Dialog title="Controls" onClose={onClose}>
      <p>Choose a control, then press its new key. Shift with a direction reads the board cell by cell.</p>
      {EVERY_COMMAND.map((command) => (
        <div class="setting" key={command}>
          <span>
            {COMMANDS[command].name}{' '}
            {controlName(command, 'gamepad') && <small>pad: {controlName(command, 'gamepad')}</small>}
          </span>
          <Button
            label={`${COMMANDS[command].name}: ${keysFor(command).map(keyName).join(' or ')}`}
            pressed={waiting === command}
            onClick={() => setWaiting(command)}
          >
            {waiting === command ? 'Press a key…' : keysFor(command).map(keyName).join(' or ')}
          </Button>
        </div>
      ))}
      <Button icon="restart" onClick={() => changeSettings({ keys: {} })}>
        Use the usual keys
      </Button>
    </Dialog>
  );
}
