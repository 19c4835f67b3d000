import { parse } from 'node:path';
import { InputError, within } from '../formats/input-error';
import type { Level } from '../games/game';
import { levelsOf, type Pack } from '../games/pack';
import { loadSolver } from '../games/solvers';
import type { World } from '../games/world';
import { chooseLevel, filesAt, isJsonFile, readInput } from './input';

export interface Filed {
  readonly file: string;
  /** It has an id, if only its file's name. */
  readonly level: Level;
}

/** The level files among a folder's, and what was wrong with any that could not be read. A pack stands apart. */
export async function readFolder(files: readonly string[]) {
  const levels: Filed[] = [];
  const errors: InputError[] = [];
  for (const file of files.filter(isJsonFile)) {
    try {
      const contents = await readInput(file);
      if ('pack' in contents) continue;
      const level = await chooseLevel(file, contents, '1');
      levels.push({
        file,
        level: { ...level, details: { ...level.details, id: level.details.id ?? parse(file).name } },
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      errors.push(error);
    }
  }
  return { levels, errors };
}

/** Those of some levels that lead into each other, and the game's way of joining them. */
export async function joinable(levels: readonly Level[]) {
  for (const game of new Set(levels.map((level) => level.game))) {
    const { joiner } = await loadSolver(game.name);
    if (joiner) return { joiner, game, levels: levels.filter((level) => level.game === game) };
  }
  return undefined;
}

/** There is none for levels that do not lead into each other. */
async function join(path: string, levels: readonly Level[]): Promise<World | undefined> {
  const found = await joinable(levels);
  return within(path, () => found?.joiner.join(found.levels));
}

export const worldOfPack = async (file: string, pack: Pack) => join(file, await within(file, () => levelsOf(pack)));

/** The world of a folder or a pack. */
export async function readWorld(path: string): Promise<World> {
  const { files, isFolder } = await filesAt(path);
  if (!isFolder) {
    const contents = await readInput(path);
    const world = 'pack' in contents && (await worldOfPack(path, contents.pack));
    if (!world) throw new InputError(path, '--treasure takes a folder or file of rooms that lead into each other');
    return world;
  }
  const { levels, errors } = await readFolder(files);
  if (errors.length > 0) throw errors[0];
  const world = await join(
    path,
    levels.map(({ level }) => level),
  );
  if (!world) throw new InputError(path, 'the levels of this folder do not lead into each other; name one file');
  return world;
}
