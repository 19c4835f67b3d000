import { useLayoutEffect, useRef } from 'preact/hooks';

/** A reference for a card, which takes the focus when the control in it that had the focus goes away. */
export function useKeptFocus() {
  const card = useRef<HTMLElement>(null);
  const hadFocus = card.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  });
  return card;
}
