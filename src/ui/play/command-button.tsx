import { type Command, dispatch, input } from '../../store/input/commands';
import { hold, release } from '../../store/input/repeat';
import { useStore } from '../kit/hooks';
import { controlName } from '../kit/key-name';
import { Icon } from '../kit/picture';

interface Props {
  readonly command: Command;
  readonly label: string;
  readonly icon?: string;
  readonly sheet?: string;
  /** It looks unavailable, but can still be pressed to be told why. */
  readonly idle?: boolean;
  readonly why?: string;
  readonly class?: string;
  /** The command whose key to show, if not its own. */
  readonly keyOf?: Command;
}

/** A button that does just what its key does: at once, and again while held. It leaves the focus on the board. */
export function CommandButton({
  command,
  label,
  icon = command,
  sheet,
  idle,
  why,
  keyOf = command,
  class: className = '',
}: Props) {
  const key = controlName(keyOf, useStore(input).device);
  const letGo = () => release('pointer');
  return (
    <button
      type="button"
      class={`button command ${className}`}
      aria-label={label}
      aria-disabled={idle}
      title={why}
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={({ button }) => button === 0 && hold('pointer', { command })}
      onPointerUp={letGo}
      onPointerLeave={letGo}
      onPointerCancel={letGo}
      onContextMenu={(event) => event.preventDefault()}
      onClick={({ detail }) => detail === 0 && dispatch({ command })}
    >
      <Icon name={icon} sheet={sheet} />
      <span>{label}</span>
      {key && <kbd>{key}</kbd>}
    </button>
  );
}
