import { useLayoutEffect } from 'preact/hooks';
import type { Point } from '../../sim/grid';
import type { ShownBoard } from '../game-ui';
import { reactorView } from './tools';

/** Lights up some cells for as long as they are given. With none, the board is not touched. */
export function usePointing(showing: ShownBoard | undefined, cells: readonly Point[] | undefined) {
  useLayoutEffect(() => {
    if (!cells?.length) return;
    reactorView(showing)?.pointAt(cells);
    return () => reactorView(showing)?.pointAt([]);
  }, [showing, cells]);
}
