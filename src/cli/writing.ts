import { existsSync, statSync } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { writeFile } from 'atomically';
import { InputError, within } from '../formats/input-error';
import { onDisk } from './system';

/** A file is written by renaming another over it, which would pay no heed to its being read-only, or a device. */
export const refuseUnwritable = (file: string) =>
  within(file, async () => {
    if (!existsSync(file)) return onDisk(access(dirname(file), constants.W_OK));
    if (!(await onDisk(stat(file))).isFile()) throw new InputError('only an ordinary file can be written');
    await onDisk(access(file, constants.W_OK));
  });

/** Differs once a file has been changed, made or removed. */
export function versionOf(file: string) {
  const stats = statSync(file, { throwIfNoEntry: false });
  return stats && `${stats.mtimeMs} ${stats.size}`;
}

/** Writes a file in one step, so that a failure leaves what was there. */
export async function writeWhole(file: string, text: string) {
  await refuseUnwritable(file);
  // Given a string, the library makes one write and does not notice if a full disk cuts it short. A stream does.
  await within(file, () => onDisk(writeFile(file, Readable.from(text))));
}
