import { type Kinded, pointAt } from '../sim/grid';
import { describeFault, InputError, quote } from './input-error';
import type { Drawing, LevelFormat } from './level-format';
import { refuseLargeMap } from './limits';
import { check, isRecord } from './schema';

const DEEPEST_NESTING = 8;
const MOST_THINGS_ON_A_CELL = 12;

function readThing(game: LevelFormat, value: unknown, place: string, depth = 0): Kinded {
  if (depth > DEEPEST_NESTING) throw new InputError(place, `contents nest past the limit of ${DEEPEST_NESTING}`);
  const thing = typeof value === 'string' ? { kind: value } : value;
  if (!isRecord(thing)) throw new InputError(place, `expected a thing, found ${quote(value)}`);
  const { kind } = thing;
  if (kind === undefined) throw new InputError(place, 'this thing has no "kind"');
  if (typeof kind !== 'string' || !Object.hasOwn(game.kinds, kind))
    throw new InputError(place, `unknown kind ${quote(kind)}`);
  const readInner = (inner: unknown, innerPlace: string) => readThing(game, inner, innerPlace, depth + 1);
  return game.readThing?.({ ...thing, kind }, place, readInner) ?? (check(game.kinds[kind], thing, place) as Kinded);
}

/** Puts a cell's things in the game's own order, so that equal cells are equal lists. */
export function stack(game: LevelFormat, things: readonly Kinded[]): Kinded[] {
  const order = Object.keys(game.kinds);
  return things.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}

function readLegend(game: LevelFormat, entries: Record<string, unknown>): Map<string, Kinded[]> {
  const legend = new Map<string, Kinded[]>();
  for (const [glyph, entry] of Object.entries({ ...game.legend, ...entries })) {
    const place = `legend ${quote(glyph)}`;
    if ([...glyph].length !== 1) throw new InputError(place, 'a glyph is one character');
    const listed = (Array.isArray(entry) ? entry : [entry]).filter((thing) => (thing?.kind ?? thing) !== 'floor');
    if (listed.length > MOST_THINGS_ON_A_CELL)
      throw new InputError(place, `past the limit of ${MOST_THINGS_ON_A_CELL} things`);
    legend.set(
      glyph,
      stack(
        game,
        listed.map((thing) => readThing(game, thing, place)),
      ),
    );
  }
  return legend;
}

export const widthOfMap = (rows: readonly string[]) =>
  rows.reduce((widest, row) => Math.max(widest, [...row].length), 0);

/** Reads a level file's data as it is drawn, playable or not: the editor opens unfinished drafts with this. */
export function readDrawing<Format extends LevelFormat>(
  game: Format,
  data: unknown,
): Drawing & { readonly game: Format } {
  const { format: _format, game: _game, map, layers = {}, legend: entries = {}, ...details } = check(game.schema, data);
  refuseLargeMap(widthOfMap(map), map.length);
  const legend = readLegend(game, entries);
  const glyphs = map.map((row) => [...row]);
  const size = { width: Math.max(1, ...glyphs.map((row) => row.length)), height: map.length };
  const cells = Array.from({ length: size.width * size.height }, (_, index) => {
    const at = pointAt(size, index);
    const glyph = glyphs[at[1]][at[0]];
    const things = glyph === undefined ? [{ kind: 'outside' }] : legend.get(glyph);
    if (!things) throw new InputError(describeFault({ at, cause: `unknown glyph ${quote(glyph)}` }));
    return things;
  });
  for (const [kind, drawn] of Object.entries(layers)) {
    if (!game.layers.includes(kind)) throw new InputError('layers', `unknown layer ${quote(kind)}`);
    drawn.forEach((row, y) => {
      [...row].forEach((glyph, x) => {
        if ('.# '.includes(glyph)) return;
        if (x >= size.width || y >= size.height)
          throw new InputError(`layers.${kind}`, `cell [${x}, ${y}] is off the map`);
        cells[y * size.width + x] = stack(game, [...cells[y * size.width + x], { kind }]);
      });
    });
  }
  return { game, details, ...size, cells };
}
