// Rectangles of cells: lifted from a map, put down on one, and carried as text.
import { InputError } from '../formats/input-error';
import { parseJson } from '../formats/json';
import { refuseLargeFile } from '../formats/limits';
import { levelData } from '../formats/write-level';
import type { Level } from '../games/game';
import { openDrawing } from '../games/level';
import { type Grid, type Point, thingsAt } from '../sim/grid';
import { spoken } from '../ui/kit/words';
import type { GameEditor } from './game-editor';
import { type Area, changeCells, pointsIn, withoutKinds } from './painting';

/** Sets copied cells apart from a level file, which opens when it is pasted. */
const HEADING = 'Muscleman cells';

const kindsIn = ({ cells }: Grid) => new Set(cells.flat().map(({ kind }) => kind));

export const cornerOf = ({ from, to }: Area): Point => [Math.min(from[0], to[0]), Math.min(from[1], to[1])];

export const areaAt = ([x, y]: Point, { width, height }: Grid): Area => ({
  from: [x, y],
  to: [x + width - 1, y + height - 1],
});

export const excerptOf = (level: Level, area: Area): Grid => ({
  width: Math.abs(area.from[0] - area.to[0]) + 1,
  height: Math.abs(area.from[1] - area.to[1]) + 1,
  cells: pointsIn(area).map((at) => thingsAt(level, at)),
});

export const cleared = (level: Level, area: Area) => changeCells(level, pointsIn(area), () => []);

/** Whatever a level has only one of moves here, if the excerpt has it. */
export function putDown(level: Level, { unique, order }: GameEditor, excerpt: Grid, corner: Point): Level {
  const kinds = kindsIn(excerpt);
  const result = changeCells(
    withoutKinds(
      level,
      unique.filter((kind) => kinds.has(kind)),
    ),
    pointsIn(areaAt(corner, excerpt)),
    (_, [x, y]) => thingsAt(excerpt, [x - corner[0], y - corner[1]]),
  );
  return order?.tidy(result) ?? result;
}

export const writeExcerpt = ({ game }: Level, excerpt: Grid) =>
  `${HEADING}\n${JSON.stringify(levelData({ ...excerpt, game, details: {} }))}`;

export const isExcerpt = (text: string) => text.startsWith(HEADING);

/** Reads copied cells, and refuses those that cannot go whole into this level. */
export async function readExcerpt(text: string, level: Level, { brushes }: GameEditor): Promise<Grid> {
  if (!isExcerpt(text)) throw new InputError('there are no copied cells on the clipboard');
  refuseLargeFile(text.length);
  const excerpt = await openDrawing(parseJson(text.slice(HEADING.length)));
  const { width, height, game } = excerpt;
  if (game.gameField !== level.game.gameField)
    throw new InputError(`those cells are not from a ${level.game.name} level`);
  const welcome = new Set([...kindsIn(level), ...brushes.map(({ thing }) => thing.kind)]);
  const stranger = [...kindsIn(excerpt)].find((kind) => !welcome.has(kind));
  if (stranger) throw new InputError(`a ${level.game.name} level has no ${spoken(stranger)}`);
  if (width > level.width || height > level.height)
    throw new InputError(`those cells are ${width}×${height}, so grow the map first`);
  return excerpt;
}
