import { useLayoutEffect, useState } from 'preact/hooks';
import { COMMANDS, type Command, EVERY_COMMAND, rebind } from '../../store/input/bindings';
import { notify } from '../../store/notices';
import { changeSettings, settingsOf } from '../../store/settings';
import type { Store } from '../../store/store';
import { Button } from '../kit/button';
import { Dialog } from '../kit/dialog';
import { useSelector, useStore } from '../kit/hooks';
import { buttonName, keyNames } from '../kit/key-name';
import { TouchControls } from './touch-controls';

/** These belong to the browser, or to moving between controls. */
const RESERVED = /^(Tab|Shift|Control|Alt|Meta|F\d|$)/;

/** Gives a command a key, and says what else that has moved. */
function bind(store: Store, command: Command, code: string) {
  const before = store.getState();
  changeSettings(store, { keys: rebind(settingsOf(before).keys, before.layout, command, code) });
  for (const other of EVERY_COMMAND.filter((each) => each !== command)) {
    const [was, is] = [before, store.getState()].map((state) => keyNames(state, other));
    if (was !== is) notify(store, `${COMMANDS[other].name} was ${was}, and is now ${is}.`);
  }
}

export function KeysDialog({ onClose }: { onClose(): void }) {
  const [waiting, setWaiting] = useState<Command>();
  const store = useStore();
  const names = useSelector((state) => EVERY_COMMAND.map((command) => keyNames(state, command)));
  const [isTouchFirst] = useState(store.getState().device === 'touch');
  useLayoutEffect(() => {
    if (!waiting) return;
    const capture = (event: KeyboardEvent) => {
      if (RESERVED.test(event.code) || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      if (event.code !== 'Escape' || waiting === 'menu') bind(store, waiting, event.code);
      setWaiting(undefined);
    };
    addEventListener('keydown', capture, true);
    return () => removeEventListener('keydown', capture, true);
  }, [store, waiting]);

  return (
    <Dialog title="Controls" onClose={onClose}>
      {isTouchFirst && <TouchControls isFirst />}
      <h3>Keyboard and gamepad</h3>
      <p>
        Choose a control, then press its new key, or Esc to leave it. Shift with a direction reads the board cell by
        cell.
      </p>
      {EVERY_COMMAND.map((command, index) => (
        <div class="setting" key={command}>
          <span>
            {COMMANDS[command].name} {buttonName(command) && <small>pad: {buttonName(command)}</small>}
          </span>
          <Button
            label={`${COMMANDS[command].name}: ${names[index]}`}
            pressed={waiting === command}
            onClick={() => setWaiting(command)}
          >
            {waiting === command ? 'Press a key…' : names[index]}
          </Button>
        </div>
      ))}
      <Button icon="restart" onClick={() => changeSettings(store, { keys: {} })}>
        Use the usual keys
      </Button>
      {!isTouchFirst && <TouchControls />}
    </Dialog>
  );
}
