import { useLayoutEffect, useState } from 'preact/hooks';
import { COMMANDS, type Command, EVERY_COMMAND, rebind } from '../../store/input/bindings';
import { input } from '../../store/input/commands';
import { notify } from '../../store/notices';
import { changeSettings, settings } from '../../store/settings';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useSave, useStore } from '../kit/hooks';
import { controlName, keyNames } from '../kit/key-name';

/** These belong to the browser, or to moving between controls. */
const RESERVED = /^(Tab|Shift|Control|Alt|Meta|F\d|$)/;

/** Gives a command a key, and says what else that has moved. */
function bind(command: Command, code: string) {
  const before = EVERY_COMMAND.map(keyNames);
  changeSettings({ keys: rebind(settings().keys, input.getState().layout, command, code) });
  const moved = EVERY_COMMAND.filter((other, index) => other !== command && keyNames(other) !== before[index]);
  for (const other of moved)
    notify(`${COMMANDS[other].name} was ${before[EVERY_COMMAND.indexOf(other)]}, and is now ${keyNames(other)}.`);
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  const [waiting, setWaiting] = useState<Command>();
  useSave();
  useStore(input);
  useLayoutEffect(() => {
    if (!waiting) return;
    const capture = (event: KeyboardEvent) => {
      if (RESERVED.test(event.code) || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (event.code !== 'Escape' || waiting === 'menu') bind(waiting, event.code);
      setWaiting(undefined);
    };
    addEventListener('keydown', capture, true);
    return () => removeEventListener('keydown', capture, true);
  }, [waiting]);

  return (
    <Dialog title="Controls" onClose={onClose}>
      <p>
        Choose a control, then press its new key, or Esc to leave it. Shift with a direction reads the board cell by
        cell.
      </p>
      {EVERY_COMMAND.map((command) => (
        <div class="setting" key={command}>
          <span>
            {COMMANDS[command].name}{' '}
            {controlName(command, 'gamepad') && <small>pad: {controlName(command, 'gamepad')}</small>}
          </span>
          <Button
            label={`${COMMANDS[command].name}: ${keyNames(command)}`}
            pressed={waiting === command}
            onClick={() => setWaiting(command)}
          >
            {waiting === command ? 'Press a key…' : keyNames(command)}
          </Button>
        </div>
      ))}
      <Button icon="restart" onClick={() => changeSettings({ keys: {} })}>
        Use the usual keys
      </Button>
    </Dialog>
  );
}
