import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Level } from '../formats/game';
import { InputError, within } from '../formats/input-error';
import { writeLevel } from '../formats/write-level';
import { filesAt, onDisk, readLevels } from './input';

export async function tidyCommand(args: string[]): Promise<number> {
  const { positionals } = parseArgs({ args, allowPositionals: true });
  if (positionals.length === 0) throw new InputError('tidy takes one or more files or folders; try muscleman --help');
  for (const path of positionals) {
    const { files, isFolder } = await filesAt(path);
    if (!isFolder && !path.endsWith('.json')) throw new InputError(path, 'only .json level files can be tidied');
    for (const file of files.filter((name) => name.endsWith('.json'))) {
      const [{ read }] = await readLevels(file);
      await within(file, () => onDisk(() => writeFileSync(file, writeLevel(read() as Level))));
    }
  }
  return 0;
}
