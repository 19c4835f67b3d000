import type { Container } from 'pixi.js';

/**
 * The nodes under `root` that have been added, or changed in place, strength or picture, since the last call. Pixi
 * lists these for a renderer, which is to empty the lists and clear each node's marks. It lists no node for a child
 * removed or put in another order.
 */
export function takeTouched(root: Container): Container[] {
  root.isRenderGroup = true;
  const { childrenToUpdate, childrenRenderablesToUpdate } = root.renderGroup;
  const touched = [...Object.values(childrenToUpdate), childrenRenderablesToUpdate].flatMap((queue) => {
    queue.index = 0;
    return queue.list.splice(0);
  });
  for (const node of touched) Object.assign(node, { didChange: false, didViewUpdate: false });
  return touched;
}
