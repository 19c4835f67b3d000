import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { meansBack } from '../../store/input/input';
import { Button } from './button';
import { steerMenus } from './focus';
import { useCommands } from './hooks';
import { Toasts } from './toasts';

/** A modal card. While it is open it takes every command, so nothing behind it moves. */
export function Dialog({ title, onClose, children }: { title: string; onClose(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // On a short screen, giving its first control the focus scrolls the title away.
    element?.scrollTo(0, 0);
    return () => element?.close();
  }, []);
  useCommands((press) => {
    if (meansBack(press)) onClose();
    else steerMenus(press);
    return true;
  });
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: a click on the backdrop is a second way to do what Escape does
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onCancel={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div class="card">
        <h2 id={heading}>{title}</h2>
        {children}
        <Button icon="close" label="Close" class="close" onClick={onClose} />
      </div>
      <Toasts />
    </dialog>
  );
}
