import { useRef } from 'preact/hooks';

/**
 * A list in the order that it was first shown, however it is sorted meanwhile, so that no row moves from under the
 * pointer. A newcomer goes last, unless `follow` has named the row that it comes after.
 */
export function useSteadyOrder<Item extends { readonly id: string }>(items: readonly Item[]) {
  const order = useRef<string[]>([]);
  const byId = new Map(items.map((item) => [item.id, item]));
  order.current = [...new Set([...order.current, ...byId.keys()])];
  return {
    items: order.current.flatMap((id) => byId.get(id) ?? []),
    follow: (leader: string, id: string) => order.current.splice(order.current.indexOf(leader) + 1, 0, id),
  };
}
