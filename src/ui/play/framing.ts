import { useLayoutEffect, useState } from 'preact/hooks';
import type { Point } from '../../sim/grid';
import type { ShownBoard } from '../game-ui';

/** A finger needs larger cells than a mouse does. A board that is far from fitting at that size is panned. */
export const leastCell = () => (matchMedia('(pointer: coarse), (max-width: 32rem)').matches ? 32 : 26);

/** Brings a cell that is being pointed out into view, and says whether the window is too small for the whole board. */
export function useFraming(showing: ShownBoard | undefined, pointedOut: Point | undefined): boolean {
  const [isCropped, setCropped] = useState(false);
  const stage = showing?.stage;
  useLayoutEffect(() => {
    if (!stage) return;
    // The stage's own observer is older, so it has had its turn.
    const resizes = new ResizeObserver(() => setCropped(!stage.camera.fits));
    for (const board of document.querySelectorAll('.board')) resizes.observe(board);
    return () => resizes.disconnect();
  }, [stage]);
  useLayoutEffect(() => {
    if (!stage || !pointedOut || stage.camera.shows(pointedOut)) return;
    stage.camera.follow(pointedOut, 1);
    stage.aim();
  }, [stage, pointedOut]);
  return isCropped;
}
