import type { Level } from '../../games/game';
import type { Passage, Spot, Way } from '../joinery';
import type { Work } from '../work';
import type { Layout } from './layout';

/** A passage, or as much of one as has been drawn. */
interface Line {
  readonly way: Way;
  readonly from: Spot;
  readonly to?: Spot;
}

/** How far a line bows out, as a share of its length and at most, so that a way back is not hidden by the way there. */
const [BOW, MOST_BOW] = [0.16, 50];

/** Past this many, the commonest kind is shown only for the chosen room. */
const MOST_LINES = 16;

function Arrow({ way, from, to, work, layout, kind }: Line & { work: Work; layout: Layout; kind: string }) {
  const [start, end] = [from, to ?? from].map(({ room, at }) => {
    const { x, y, cell } = layout.mapOf(room, work.rooms[room].level as Level);
    return { x: x + (at[0] + 0.5) * cell, y: y + (at[1] + 0.5) * cell, radius: Math.max(5, cell * 0.55) };
  });
  const [across, down] = [end.x - start.x, end.y - start.y];
  const bow = Math.min(BOW, MOST_BOW / (Math.hypot(across, down) || 1));
  const bend = { x: start.x + across / 2 + down * bow, y: start.y + down / 2 - across * bow };
  // It runs from the rim of one ring to the rim of the other, and covers neither thing.
  const [tail, head] = [start, end].map(({ x, y, radius }) => {
    const angle = Math.atan2(bend.y - y, bend.x - x);
    return { x: x + Math.cos(angle) * radius, y: y + Math.sin(angle) * radius, angle };
  });
  const barb = (turn: number) =>
    `${head.x + Math.cos(head.angle + turn) * 10} ${head.y + Math.sin(head.angle + turn) * 10}`;
  const ring = ({ x, y, radius }: typeof start) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 0.01 0`;
  const shaft = to ? `M${tail.x} ${tail.y}Q${bend.x} ${bend.y} ${head.x} ${head.y}` : '';
  const ends = ring(start) + (to ? `${ring(end)}M${barb(0.5)}L${head.x} ${head.y}L${barb(-0.5)}` : '');
  return (
    <g class={kind} data-way={way.name} style={{ color: way.colour }}>
      <path class="edge" d={shaft + ends} />
      <path class="shaft" d={shaft} />
      <path d={ends} />
    </g>
  );
}

interface Props {
  readonly work: Work;
  readonly layout: Layout;
  readonly passages: readonly Passage[];
  /** The room whose passages stand out. */
  readonly chosen: number;
  readonly pending: Line | undefined;
}

/** Every passage as an arrow over the plan. */
export function Lines({ passages, chosen, pending, ...shared }: Props) {
  const isChosen = ({ from, to }: Passage) => from.room === chosen || to.room === chosen;
  const kindOf = (passage: Passage) => `${isChosen(passage) ? 'chosen' : ''} ${passage.isImplied ? 'implied' : ''}`;
  const isCrowded = passages.length > MOST_LINES;
  const shown = passages.filter((passage) => !(isCrowded && passage.way.isCommon) || isChosen(passage));
  return (
    <svg class="passages" aria-hidden="true">
      {shown.map((passage, index) => (
        <Arrow key={index} {...shared} {...passage} kind={kindOf(passage)} />
      ))}
      {pending && <Arrow {...shared} {...pending} kind="chosen pending" />}
    </svg>
  );
}
