import { access, constants } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { parseArgs } from 'node:util';
import { writeFile } from 'atomically';
import { InputError, within } from '../formats/input-error';
import { writeLevel } from '../formats/write-level';
import type { Level } from '../games/game';
import { filesAt, readLevels } from './input';
import { onDisk } from './system';

async function replace(file: string, text: string) {
  // A file is replaced by renaming another over it, which would pay no heed to its being read-only.
  await access(file, constants.W_OK);
  // Given a string, the library makes one write and does not notice if a full disk cuts it short. A stream does.
  await writeFile(file, Readable.from(text));
}

export async function tidyCommand(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length === 0) throw new InputError('tidy takes one or more files or folders; try muscleman --help');
  for (const path of positionals) {
    const { files, isFolder } = await filesAt(path);
    if (!isFolder && !path.endsWith('.json')) throw new InputError(path, 'only .json level files can be tidied');
    for (const file of files.filter((name) => name.endsWith('.json'))) {
      const [{ read }] = await readLevels(file);
      await within(file, () => onDisk(replace(file, writeLevel(read() as Level))));
    }
  }
  return 0;
}
