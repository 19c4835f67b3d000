import { parse } from 'node:path';
import { InputError, within } from '../formats/input-error';
import type { Level } from '../games/game';
import { loadSolver } from '../games/solvers';
import type { World } from '../games/world';
import { readLevels } from './input';

export interface Filed {
  readonly file: string;
  /** It has an id, if only its file's name. */
  readonly level: Level;
}

/** The level files among a folder's, and what was wrong with any that could not be read. */
export async function readFolder(files: readonly string[]) {
  const levels: Filed[] = [];
  const errors: InputError[] = [];
  for (const file of files.filter((name) => /\.json$/i.test(name))) {
    try {
      const level = (await readLevels(file))[0].read();
      if (level instanceof InputError) throw new InputError(file, level.message);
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

/** Those of a folder's levels that lead into each other, and the game's way of joining them. */
export async function joinable(levels: readonly Filed[]) {
  for (const game of new Set(levels.map(({ level }) => level.game))) {
    const { joiner } = await loadSolver(game.name);
    if (joiner)
      return { joiner, game, levels: levels.map(({ level }) => level).filter((level) => level.game === game) };
  }
  return undefined;
}

export async function readWorld(folder: string, files: readonly string[]): Promise<World> {
  const { levels, errors } = await readFolder(files);
  if (errors.length > 0) throw errors[0];
  const found = await joinable(levels);
  if (!found) throw new InputError(folder, 'the levels of this folder do not lead into each other; name one file');
  return within(folder, () => found.joiner.join(found.levels));
}
