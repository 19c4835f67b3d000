import type { Level } from '../formats/game';
import { pointAt } from '../sim/grid';

/** Bottom to top: which kinds each colour stands for. Whatever is not named is drawn as a piece. */
const INKS = {
  floor: '#d9c39a',
  wall: '#6b5563',
  water: '#4aa3d8',
  'low-wall': '#a08d86',
  goal: '#2f9c95',
  piece: '#c97b2d',
  player: '#d9483b',
};

type Ink = keyof typeof INKS;

/** A level's plan in miniature, for lists. */
export function Thumbnail({ level }: { level: Level }) {
  const paths = Object.fromEntries(Object.keys(INKS).map((ink) => [ink, ''])) as Record<Ink, string>;
  level.cells.forEach((things, index) => {
    const [x, y] = pointAt(level, index);
    const kinds = ['floor', ...things.map(({ kind }) => kind).filter((kind) => !level.game.layers.includes(kind))];
    for (const kind of kinds.includes('outside') ? [] : kinds) {
      const ink = kind in INKS ? (kind as Ink) : 'piece';
      paths[ink] += ink === 'piece' || ink === 'player' ? `M${x}.15 ${y}.15h.7v.7h-.7z` : `M${x} ${y}h1v1h-1z`;
    }
  });
  return (
    <svg class="thumbnail" viewBox={`0 0 ${level.width} ${level.height}`} aria-hidden="true">
      {Object.entries(paths).map(([ink, d]) => d && <path key={ink} d={d} fill={INKS[ink as Ink]} />)}
    </svg>
  );
}
