import type { Grid, Kinded } from '../sim/grid';
import { hashText } from '../sim/random';
import { type Drawing, LEVEL_FORMAT, type LevelFormat } from './level-format';
import { isRecord, withoutBlanks } from './schema';

const PLAIN_GLYPHS = '123456789ACEFIJKLMNPQVWXZefhijlmnqstuvwxz!%*+-/:;^|';
/** Once plain glyphs run out, a long unbroken run of printable ones. */
const FIRST_RARE_GLYPH = 0x4e00;

/** A thing as a legend spells it: a bare kind where it has no properties, else its kind first. */
function spell(thing: Kinded): unknown {
  const { kind, ...rest } = thing;
  const properties = Object.entries(rest).filter(([, value]) => value !== undefined);
  return properties.length === 0
    ? kind
    : { kind, ...Object.fromEntries(properties.sort(([a], [b]) => (a < b ? -1 : 1))) };
}

const rowsOf = ({ width, height }: Grid, glyphs: readonly string[]) =>
  Array.from({ length: height }, (_, y) => glyphs.slice(y * width, (y + 1) * width).join(''));

/** A grid as rows of glyphs, with a legend for those that are not the game's defaults. */
export function drawMap(game: LevelFormat, grid: Grid) {
  const glyphs = new Map(
    Object.entries(game.legend).map(([glyph, kind]) => [kind === 'floor' ? '[]' : `["${kind}"]`, glyph]),
  );
  const legend: Record<string, unknown> = {};
  let rare = FIRST_RARE_GLYPH;
  const glyphFor = (cell: readonly Kinded[]) => {
    const things = cell.filter(({ kind }) => !game.layers.includes(kind));
    const spelling = things.map(spell);
    const key = JSON.stringify(spelling);
    let glyph = glyphs.get(key);
    if (glyph === undefined) {
      const choices = `${things
        .map(({ kind }) => game.spareGlyphs?.[kind] ?? '')
        .reverse()
        .join('')}${PLAIN_GLYPHS}`;
      glyph =
        [...choices].find((choice) => !(choice in legend || choice in game.legend)) ?? String.fromCodePoint(rare++);
      glyphs.set(key, glyph);
      legend[glyph] = spelling.length === 1 ? spelling[0] : spelling;
    }
    return glyph;
  };
  return { map: rowsOf(grid, grid.cells.map(glyphFor)), legend };
}

function drawLayers(level: Drawing) {
  const layers = level.game.layers.map((layer) => {
    const glyphs = level.cells.map((things) => (things.some(({ kind }) => kind === layer) ? '+' : '.'));
    return [layer, glyphs.includes('+') ? rowsOf(level, glyphs) : undefined] as const;
  });
  return Object.fromEntries(layers.filter(([, rows]) => rows));
}

const unlessEmpty = (record: object) => (Object.keys(record).length > 0 ? record : undefined);

/** A level as its file's data: the inverse of `readDrawing`. */
export function levelData(level: Drawing): Record<string, unknown> {
  const { map, legend } = drawMap(level.game, level);
  const fields = {
    ...Object.fromEntries(Object.keys(level.game.schema.shape).map((field) => [field, undefined])),
    ...level.details,
    format: LEVEL_FORMAT,
    game: level.game.gameField,
    map,
    layers: unlessEmpty(drawLayers(level)),
    legend: unlessEmpty(legend),
  };
  return withoutBlanks(fields);
}

/** JSON with a space after each comma and colon. Text holds no line break of its own, so only the layout's are joined. */
export const oneLine = (value: unknown) =>
  JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma) => comma && ', ');

/** Adds a level to the indent of all but the first line. */
export const indented = (text: string) => text.replaceAll('\n', '\n  ');

/** An object with a line for each field. */
export const fieldLines = (record: object, write: (value: never, key: string) => string) =>
  `{\n${Object.entries(withoutBlanks(record))
    .map(([key, value]) => `  ${JSON.stringify(key)}: ${indented(write(value as never, key))}`)
    .join(',\n')}\n}`;

/** The tidy JSON of `levels/`: a line for each field, map row and legend entry. */
export const writeLevelData = (data: object) =>
  fieldLines(data, (value: object, key) => {
    if (key === 'map' || key === 'layers') return JSON.stringify(value, null, 2);
    return key === 'legend' && isRecord(value) ? fieldLines(value, oneLine) : oneLine(value);
  });

export const writeLevel = (level: Drawing) => `${writeLevelData(levelData(level))}\n`;

/** Changes only when the level plays differently, so a saved attempt outlives a new title, legend or book. */
export function fingerprint(level: Drawing): string {
  const { game, width, details } = level;
  const spellings = new Map<readonly Kinded[], string>();
  const spelled = (things: readonly Kinded[]) => {
    const spelling = spellings.get(things) ?? JSON.stringify(things.map((thing) => playedPart(thing, game)));
    spellings.set(things, spelling);
    return spelling;
  };
  return hashText(JSON.stringify([width, ...game.playedDetails(details)]) + level.cells.map(spelled).join('')).toString(
    36,
  );
}

function playedPart(value: unknown, game: LevelFormat): unknown {
  if (typeof value !== 'object' || value === null) return value;
  return Object.entries(value)
    .filter(([key, inner]) => !game.unplayedProperties?.includes(key) && inner !== undefined)
    .map(([key, inner]) => [game.formerNames?.get(key) ?? key, playedPart(inner, game)] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
}
