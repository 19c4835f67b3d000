import * as z from 'zod/mini';
import { findAll, type Kinded, pointAt } from '../sim/grid';
import { GAME_NAMES, type Game, type Level } from './game';
import { loadGame } from './games';
import { describeFault, type Fault, InputError, quote } from './input-error';
import { LONGEST_TITLE, MAX_MOVES, refuseLargeMap } from './limits';
import { check, isRecord, label, text, wholeNumber } from './schema';

export const LEVEL_FORMAT = 1;

const DEEPEST_NESTING = 8;
const DEEPEST_JSON = 40;
const MOST_THINGS_ON_A_CELL = 12;

const rows = z.array(z.string());
const moves = z.optional(text(MAX_MOVES));

/** Fields that it does not name are kept as they are, for authors' own tools. */
const levelFile = z.looseObject({
  format: z.literal(LEVEL_FORMAT),
  game: z.enum(GAME_NAMES),
  id: z.optional(label),
  title: z.optional(text(LONGEST_TITLE)),
  author: z.optional(text(LONGEST_TITLE)),
  floor: z.optional(wholeNumber(0, 9)),
  flavour: z.optional(text(1000)),
  nudge: z.optional(text(1000)),
  rules: z.optional(z.enum(['castle', 'classic'])),
  seed: z.optional(z.union([z.number(), label])),
  needs: z.optional(z.partialRecord(z.enum(['fuel', 'water', 'power']), wholeNumber(0, 99))),
  hidden: z.optional(z.boolean()),
  map: rows.check(z.minLength(1)),
  layers: z.optional(z.record(z.string(), rows)),
  legend: z.optional(z.record(z.string(), z.unknown())),
  teaches: z.optional(z.array(label)),
  solution: moves,
  par: z.optional(wholeNumber(0, MAX_MOVES)),
  fewest: z.optional(z.boolean()),
  haul: moves,
  secret: moves,
});

/** The order in which a tidy file lists its fields. */
export const LEVEL_FIELDS = Object.keys(levelFile.shape);

function readThing(game: Game, value: unknown, place: string, depth = 0): Kinded {
  if (depth > DEEPEST_NESTING) throw new InputError(place, `contents nest past the limit of ${DEEPEST_NESTING}`);
  const thing = typeof value === 'string' ? { kind: value } : value;
  if (!isRecord(thing)) throw new InputError(place, `expected a thing, found ${quote(value)}`);
  const { kind } = thing;
  if (kind === undefined) throw new InputError(place, 'this thing has no "kind"');
  if (typeof kind !== 'string' || !Object.hasOwn(game.kinds, kind))
    throw new InputError(place, `unknown kind ${quote(kind)}`);
  return game.readThing({ ...thing, kind }, place, (inner, innerPlace) =>
    readThing(game, inner, innerPlace, depth + 1),
  );
}

/** Puts a cell's things in the game's own order, so that equal cells are equal lists. */
export function stack(game: Game, things: readonly Kinded[]): Kinded[] {
  const order = Object.keys(game.kinds);
  return things.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind));
}

function readLegend(game: Game, entries: Record<string, unknown>): Map<string, Kinded[]> {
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

/** Reads a level file's data as it is drawn, playable or not: the editor opens unfinished drafts with this. */
export function readDrawing(game: Game, data: unknown): Level {
  const { format: _format, game: _game, map, layers = {}, legend: entries = {}, ...details } = check(levelFile, data);
  refuseLargeMap(
    map.reduce((widest, row) => Math.max(widest, [...row].length), 0),
    map.length,
  );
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

function crowding(level: Level): Fault[] {
  const exclusiveKinds = Object.entries(level.game.exclusiveKinds);
  return level.cells.flatMap((things, index) =>
    things.length < 2
      ? []
      : exclusiveKinds.flatMap(([what, kinds]) => {
          const [first, second] = things.filter(({ kind }) => kinds.includes(kind));
          return second
            ? [{ at: pointAt(level, index), cause: `two ${what} on one cell: ${first.kind} and ${second.kind}` }]
            : [];
        }),
  );
}

/** Everything that stops a level from being played. */
export function faultsOf(level: Level): Fault[] {
  const [first, ...others] = findAll(level, 'player');
  if (!first) return [{ cause: 'map: there is no player' }, ...crowding(level)];
  const twins = others.map(({ at }) => ({ at, cause: `a second player; the first is at [${first.at.join(', ')}]` }));
  return [...twins, ...crowding(level), ...level.game.faults(level)];
}

export function playable(level: Level): Level {
  const [fault] = faultsOf(level);
  if (fault) throw new InputError(describeFault(fault));
  return level;
}

const nestsPast = (value: unknown, depth: number): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => nestsPast(inner, depth - 1)));

/** Reads a level file's data, whichever game it is for. */
export async function openDrawing(data: unknown): Promise<Level> {
  if (!isRecord(data)) throw new InputError('this is not a level: a level file holds one JSON object');
  if (nestsPast(data, DEEPEST_JSON)) throw new InputError('the JSON is nested too deeply');
  if (typeof data.format === 'number' && data.format > LEVEL_FORMAT) {
    throw new InputError('format', `format ${data.format} is newer than this game, which reads format ${LEVEL_FORMAT}`);
  }
  const { game } = check(z.pick(levelFile, { format: true, game: true }), data);
  return readDrawing(await loadGame(game), data);
}

export const openLevel = async (data: unknown) => playable(await openDrawing(data));
