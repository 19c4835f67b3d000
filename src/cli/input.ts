import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { tryEntry } from '../formats/classic/collection';
import { decode, readContents } from '../formats/file';
import type { Level } from '../formats/game';
import { InputError, quote, within } from '../formats/input-error';
import { playable } from '../formats/level';
import { refuseLargeFile } from '../formats/limits';

/** Turns the system's refusal to read or write into an input error. */
export function onDisk<Value>(act: () => Value): Value {
  try {
    return act();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
    throw reason ? new InputError(reason[1]) : error;
  }
}

export interface Numbered {
  /** Counts from 1. */
  readonly number: number;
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

/** The levels of a file, or the one that `--level` chose. */
export const readLevels = (file: string, chosen?: string) =>
  within(file, async (): Promise<Numbered[]> => {
    refuseLargeFile(onDisk(() => statSync(file).size));
    const contents = await readContents(decode(onDisk(() => readFileSync(file))), file);
    const only = 'level' in contents && playable(contents.level);
    const readers =
      'level' in contents ? [() => only as Level] : contents.collection.entries.map((entry) => () => tryEntry(entry));
    const levels = readers.map((read, index) => ({ number: index + 1, read }));
    if (chosen === undefined) return levels;
    return [
      levels[numberOption('level', chosen, (value) => value - 1 in levels, `a number from 1 to ${levels.length}`) - 1],
    ];
  });

export function onlyFile(command: string, positionals: string[]): string {
  if (positionals.length !== 1) throw new InputError(`${command} takes one file; try muscleman --help`);
  return positionals[0];
}

/** The level files at a path: itself, or those under it in natural order. */
export const filesAt = (path: string) =>
  within(path, () => {
    if (!onDisk(() => statSync(path)).isDirectory()) return { files: [path], isFolder: false };
    const names = onDisk(() => readdirSync(path, { recursive: true, encoding: 'utf8' })).filter((name) =>
      /\.(json|xsb|sok|slc)$/i.test(name),
    );
    if (names.length === 0) throw new InputError('there is no level file in this folder');
    return {
      files: names.sort(new Intl.Collator('en', { numeric: true }).compare).map((name) => join(path, name)),
      isFolder: true,
    };
  });
