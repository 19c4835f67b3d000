import { useMemo } from 'preact/hooks';
import { deadCellsOf } from '../../sim/classic/goals';
import type { ClassicPuzzle } from '../../sim/classic/puzzle';
import type { Point } from '../../sim/grid';
import { playerCell } from '../../sim/pose';
import { rangeOfPicked } from '../../store/classic/range';
import type { Session } from '../../store/session';
import { settingsOf } from '../../store/settings';
import { useSelector, useWatched } from '../kit/hooks';

const CROSS = 'm.36 .36l.28 .28m0-.28l-.28 .28';
const DOT = 'm.5 .5h0';

/** Crosses on the cells from which no box can reach a goal, and dots wherever the picked box can go. */
export function Overlay({ session, picked }: { session: Session; picked: Point | undefined }) {
  const { room } = session.puzzle as ClassicPuzzle;
  const { state } = useWatched(session.feed);
  const { showDeadCells } = useSelector(settingsOf);
  const dead = useMemo(() => (showDeadCells ? deadCellsOf(room) : []), [room, showDeadCells]);
  const range = picked ? rangeOfPicked(session, picked).cells : [];
  if (dead.length === 0 && range.length === 0) return null;
  const pathOf = (cells: readonly number[], shape: string) =>
    cells.map((cell) => `M${room.points[cell].join(' ')}${shape}`).join('');
  const crossed = dead.filter((cell) => cell !== playerCell(state));
  const dots = pathOf(range, DOT);
  const { width, height } = room.plan;
  return (
    <svg
      class="cell-marks"
      style={{ '--across': width, '--down': height }}
      viewBox={`0 0 ${width} ${height}`}
      aria-hidden="true"
    >
      <path class="rim" d={dots} />
      <path class="range" d={dots} />
      <path class="dead" d={pathOf(crossed, CROSS)} />
    </svg>
  );
}
