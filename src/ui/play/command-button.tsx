import { useMemo } from 'preact/hooks';
import type { Command } from '../../store/input/bindings';
import { useSelector, useStore } from '../kit/hooks';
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
  readonly showsKeyOf?: Command;
}

/** A button that does just what its key does: at once, and again while held. It leaves the focus on the board. */
export function CommandButton({
  command,
  label,
  icon = command,
  sheet,
  idle,
  why,
  showsKeyOf = command,
  class: className = '',
}: Props) {
  const { input } = useStore();
  const key = useSelector((state) => controlName(state, showsKeyOf));
  // Its screen is drawn again at every move, and it seldom changes.
  return useMemo(() => {
    const letGo = () => input.release('pointer');
    return (
      <button
        type="button"
        class={`button command ${className}`}
        aria-label={label}
        aria-disabled={idle}
        title={why}
        onMouseDown={(event) => event.preventDefault()}
        onPointerDown={({ button }) => button === 0 && input.hold('pointer', { command })}
        onPointerUp={letGo}
        onPointerLeave={letGo}
        onPointerCancel={letGo}
        onContextMenu={(event) => event.preventDefault()}
        onClick={({ detail }) => detail === 0 && input.dispatch({ command })}
      >
        <Icon name={icon} sheet={sheet} />
        <span>{label}</span>
        {key && <kbd>{key}</kbd>}
      </button>
    );
  }, [input, command, label, icon, sheet, idle, why, className, key]);
}
