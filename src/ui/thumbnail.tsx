import type { Level } from '../formats/game';
import { pointAt } from '../sim/grid';

/** Bottom to top: which kinds each colour stands for. Whatever is not named is drawn as a piece. */
const CASTLE_INKS: Record<string, string> = {
  floor: '#d9c39a',
  wall: '#6b5563',
  water: '#4aa3d8',
  'low-wall': '#a08d86',
  goal: '#2f9c95',
  piece: '#c97b2d',
  player: '#d9483b',
};

const REACTOR_INKS: Record<string, string> = {
  floor: '#93a8c2',
  wall: '#2d3760',
  water: '#45c2ff',
  fuel: '#ff6f91',
  heat: '#ff7a2e',
  piece: '#eef3fa',
  reactor: '#3fe8c8',
  player: '#f2b632',
};

/** These stand on a cell, where the rest fill it. */
const STANDING = ['piece', 'reactor', 'player'];

/** A level's plan in miniature, for lists. */
export function Thumbnail({ level }: { level: Level }) {
  const inks = level.game.name === 'reactor' ? REACTOR_INKS : CASTLE_INKS;
  const paths = Object.fromEntries(Object.keys(inks).map((ink) => [ink, '']));
  level.cells.forEach((things, index) => {
    const [x, y] = pointAt(level, index);
    const kinds = ['floor', ...things.map(({ kind }) => kind).filter((kind) => !level.game.layers.includes(kind))];
    for (const kind of kinds.includes('outside') ? [] : kinds) {
      const ink = kind in inks ? kind : 'piece';
      paths[ink] += STANDING.includes(ink) ? `M${x}.15 ${y}.15h.7v.7h-.7z` : `M${x} ${y}h1v1h-1z`;
    }
  });
  return (
    <svg class="thumbnail" viewBox={`0 0 ${level.width} ${level.height}`} aria-hidden="true">
      {Object.entries(paths).map(([ink, d]) => d && <path key={ink} d={d} fill={inks[ink]} />)}
    </svg>
  );
}
