import * as z from 'zod/mini';
import { describeFault, type Fault, InputError } from '../formats/input-error';
import { readDrawing } from '../formats/level';
import { formatField, LEVEL_FORMAT } from '../formats/level-format';
import { check, isRecord } from '../formats/schema';
import type { GameName } from '../sim/game-names';
import { findAll, pointAt } from '../sim/grid';
import type { Level } from './game';
import { GAMES, gameNameOf, loadGame } from './registry';

const DEEPEST_JSON = 40;

const header = z.object({
  format: formatField,
  game: z.enum([...new Set(Object.values(GAMES).map(({ header }) => header.game))]),
});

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
  if (!first) return [{ field: 'map', cause: 'there is no player' }, ...crowding(level)];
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

/** Refuses data that is of no known format or game. `wrapping` is how deep within it its levels lie. */
export function checkHeader(data: unknown, wrapping = 0): asserts data is Record<string, unknown> {
  if (!isRecord(data)) throw new InputError('this is not a level: a level file holds one JSON object');
  if (data.save === 'muscleman')
    throw new InputError('this is saved progress; to take it in, choose Import in Settings');
  if (nestsPast(data, DEEPEST_JSON + wrapping)) throw new InputError('the JSON is nested too deeply');
  if (typeof data.format === 'number' && data.format > LEVEL_FORMAT) {
    throw new InputError('format', `format ${data.format} is newer than this game, which reads format ${LEVEL_FORMAT}`);
  }
  check(header, data);
}

/** Reads a level file's data, whichever game it is for. */
export async function openDrawing(data: unknown): Promise<Level> {
  checkHeader(data);
  return readDrawing(await loadGame(gameNameOf(data) as GameName), data);
}

export const openLevel = async (data: unknown) => playable(await openDrawing(data));
