import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button';

const PAGE_SIZE = 50;

/** The start of a list that may run to thousands, and a button for more of it. */
export function Paged<Item>({
  items,
  children,
}: {
  items: readonly Item[];
  children(shown: Item[]): ComponentChildren;
}) {
  const [count, setCount] = useState(PAGE_SIZE);
  return (
    <>
      {children(items.slice(0, count))}
      {items.length > count && <Button onClick={() => setCount(count * 2)}>Show more of {items.length}</Button>}
    </>
  );
}
