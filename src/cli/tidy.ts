import { parseArgs } from 'node:util';
import { InputError, within } from '../formats/input-error';
import { writeLevel } from '../formats/write-level';
import { levelsOf, writePack } from '../games/pack';
import { chooseLevel, filesAt, readInput } from './input';
import { writeWhole } from './writing';

/** A broken level is refused, in a pack as in a file of its own. */
async function tidyText(file: string): Promise<string> {
  const contents = await readInput(file);
  if (!('pack' in contents)) return writeLevel(await chooseLevel(file, contents, '1'));
  await within(file, () => levelsOf(contents.pack));
  return writePack(contents.pack);
}

export async function tidyCommand(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length === 0) throw new InputError('tidy takes one or more files or folders; try muscleman --help');
  for (const path of positionals) {
    const { files, isFolder } = await filesAt(path);
    if (!isFolder && !path.endsWith('.json')) throw new InputError(path, 'only .json level files can be tidied');
    for (const file of files.filter((name) => name.endsWith('.json'))) {
      await writeWhole(file, await tidyText(file));
    }
  }
  return 0;
}
