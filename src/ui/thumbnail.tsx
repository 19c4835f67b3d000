import type { Level } from '../games/game';
import { pointAt } from '../sim/grid';
import type { GameUi } from './game-ui';

/** From pieces up, things stand on a cell, where the rest fill it. */
const isStanding = (inks: GameUi['inks'], ink: string) =>
  Object.keys(inks).indexOf(ink) >= Object.keys(inks).indexOf('piece');

/** A level's plan in miniature, for lists. */
export function Thumbnail({ level, ui: { inks } }: { level: Level; ui: Pick<GameUi, 'inks'> }) {
  const paths = Object.fromEntries(Object.keys(inks).map((ink) => [ink, '']));
  level.cells.forEach((things, index) => {
    const [x, y] = pointAt(level, index);
    const kinds = ['floor', ...things.map(({ kind }) => kind).filter((kind) => !level.game.layers.includes(kind))];
    for (const kind of kinds.includes('outside') ? [] : kinds) {
      const ink = kind in inks ? kind : 'piece';
      paths[ink] += isStanding(inks, ink) ? `M${x}.15 ${y}.15h.7v.7h-.7z` : `M${x} ${y}h1v1h-1z`;
    }
  });
  return (
    <svg class="thumbnail" viewBox={`0 0 ${level.width} ${level.height}`} aria-hidden="true">
      {Object.entries(paths).map(([ink, d]) => d && <path key={ink} d={d} fill={inks[ink]} />)}
    </svg>
  );
}
