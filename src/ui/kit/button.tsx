import type { ComponentChildren } from 'preact';
import { playSound } from '../../presenter/sound';
import { Icon } from './picture';

interface Props {
  readonly icon?: string;
  readonly sheet?: string;
  /** Its name, for a button that shows only its icon. */
  readonly label?: string;
  readonly primary?: boolean;
  readonly pressed?: boolean;
  readonly disabled?: boolean;
  /** It looks disabled, but keeps the focus. */
  readonly idle?: boolean;
  readonly autofocus?: boolean;
  /** A double click acts once: for whatever makes, sends or removes something, or would undo its own work. */
  readonly once?: boolean;
  readonly class?: string;
  /** An address in the game, which makes it a link. */
  readonly to?: string;
  readonly onClick?: () => void;
  readonly children?: ComponentChildren;
}

export function Button({
  icon,
  sheet,
  label,
  primary,
  pressed,
  disabled,
  idle,
  autofocus,
  once,
  to,
  onClick,
  children,
  class: className = '',
}: Props) {
  const shared = {
    class: `button ${primary ? 'primary' : ''} ${children ? '' : 'bare'} ${className}`,
    'aria-label': label,
    'aria-disabled': idle,
    title: label,
    autofocus,
    'data-once': once,
    onClick() {
      playSound('click');
      onClick?.();
    },
  };
  const face = [icon && <Icon key="icon" name={icon} sheet={sheet} />, children && <span key="words">{children}</span>];
  return to === undefined ? (
    <button type="button" disabled={disabled} aria-pressed={pressed} {...shared}>
      {face}
    </button>
  ) : (
    <a href={`#/${to}`} {...shared}>
      {face}
    </a>
  );
}
