import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { InputError, orInputError, quote, within } from '../formats/input-error';
import { MAX_FILE_BYTES, refuseLargeFile } from '../formats/limits';
import { tryEntry } from '../games/collection';
import { type Contents, decode, readContents } from '../games/file';
import type { Game, Level } from '../games/game';
import { playable } from '../games/level';
import { tryRoom } from '../games/pack';
import { readCollection } from '../games/registry';
import { findAll } from '../sim/grid';
import { startOn } from './output';
import { onDisk } from './system';

export interface Numbered {
  /** Counts from 1. */
  readonly number: number;
  readonly game: Game;
  /** A level of a collection is read when asked for, and may turn out to be bad while the others are fine. */
  read(): Level | InputError;
}

export function numberOption(
  name: string,
  text: string,
  isValid: (value: number) => boolean,
  expected: string,
): number {
  if (text.trim() === '' || !isValid(Number(text)))
    throw new InputError(`--${name}`, `expected ${expected}, found ${quote(text)}`);
  return Number(text);
}

/** A pipe or a device has no size to ask for, and may have no end, so reading stops one byte past the limit. */
async function readBytes(file: string) {
  const bytes = await onDisk(buffer(createReadStream(file, { end: MAX_FILE_BYTES })));
  refuseLargeFile(bytes.length);
  return bytes;
}

function levelsIn(contents: Contents): Omit<Numbered, 'number'>[] {
  if ('level' in contents) {
    const level = playable(contents.level);
    return [{ game: level.game, read: () => level }];
  }
  if ('pack' in contents) {
    const { game, rooms } = contents.pack;
    return rooms.map((room, index) => ({ game, read: () => tryRoom(room, index) }));
  }
  const { collection } = contents;
  return collection.entries.map((entry) => ({ game: collection.game, read: () => tryEntry(collection, entry) }));
}

/** A file is read once, since it may be a pipe. */
export const readInput = (file: string) =>
  within(file, async () => {
    await startOn(file);
    return readContents(decode(await readBytes(file)), file);
  });

/** The levels of a file, or the one that `--level` chose. */
export const chooseLevels = (file: string, contents: Contents, chosen?: string) =>
  within(file, (): Numbered[] => {
    const levels = levelsIn(contents).map((level, index) => ({ number: index + 1, ...level }));
    if (chosen === undefined) return levels;
    return [
      levels[numberOption('level', chosen, (value) => value - 1 in levels, `a number from 1 to ${levels.length}`) - 1],
    ];
  });

export const readLevels = async (file: string, chosen?: string) => chooseLevels(file, await readInput(file), chosen);

/** The one level that `--level` chose, which must be playable. */
export async function chooseLevel(file: string, contents: Contents, chosen: string): Promise<Level> {
  const [{ number, read }] = await chooseLevels(file, contents, chosen);
  const level = read();
  if (level instanceof InputError)
    throw new InputError(file, 'pack' in contents ? undefined : `level ${number}`, level.message);
  return level;
}

export const isJsonFile = (name: string) => /\.json$/i.test(name);

export function onlyFile(command: string, positionals: string[]): string {
  if (positionals.length !== 1) throw new InputError(`${command} takes one file; try muscleman --help`);
  return positionals[0];
}

/**
 * A `.txt` may as well be a README, so it counts only if it draws a board with a player. One that cannot be read
 * counts too, so that it is reported.
 */
async function isLevelFile(file: string): Promise<boolean> {
  if (!/\.txt$/i.test(file)) return /\.(json|xsb|sok|slc)$/i.test(file);
  try {
    const { entries, drawingOf } = await readCollection(decode(await readBytes(file)));
    return entries.some((entry) => {
      const drawing = orInputError(() => drawingOf(entry));
      return !(drawing instanceof InputError) && findAll(drawing, 'player').length > 0;
    });
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

/** The level files at a path: itself, or those under it in natural order. */
export const filesAt = (path: string) =>
  within(path, async () => {
    if (!(await onDisk(stat(path))).isDirectory()) return { files: [path], isFolder: false };
    const names: string[] = [];
    for (const name of await onDisk(readdir(path, { recursive: true })))
      if (await isLevelFile(join(path, name))) names.push(name);
    if (names.length === 0) throw new InputError('there is no level file in this folder');
    return {
      files: names.sort(new Intl.Collator('en', { numeric: true }).compare).map((name) => join(path, name)),
      isFolder: true,
    };
  });
