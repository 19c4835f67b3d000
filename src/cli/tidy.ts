import { parseArgs } from 'node:util';
import { InputError, within } from '../formats/input-error';
import { writeLevel } from '../formats/write-level';
import { levelsOf, writePack } from '../games/pack';
import { chooseLevel, filesAt, isJsonFile, readInput } from './input';
import { worstStatus } from './output';
import { writeWhole } from './writing';

/** A broken level is refused, in a pack as in a file of its own. */
async function tidyText(file: string): Promise<string> {
  const contents = await readInput(file);
  if (!('pack' in contents)) return writeLevel(await chooseLevel(file, contents, '1'));
  await within(file, () => levelsOf(contents.pack));
  return writePack(contents.pack);
}

async function tidyFile(file: string): Promise<number> {
  await writeWhole(file, await tidyText(file));
  return 0;
}

async function tidyPath(path: string): Promise<number> {
  const { files, isFolder } = await filesAt(path);
  if (!isFolder && !isJsonFile(path)) throw new InputError(path, 'only .json level files can be tidied');
  return worstStatus(files.filter(isJsonFile), tidyFile);
}

export async function tidyCommand(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length === 0) throw new InputError('tidy takes one or more files or folders; try muscleman --help');
  return worstStatus(positionals, tidyPath);
}
