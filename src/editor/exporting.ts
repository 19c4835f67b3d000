import { makeXsb } from '../formats/classic/text';
import { isClassic, type Level } from '../formats/game';
import { writeLevel } from '../formats/write-level';
import { download } from '../ui/kit/files';

export function saveFile(level: Level) {
  const { id, title = 'level' } = level.details;
  const name =
    (id ?? title)
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '') || 'level';
  if (isClassic(level)) download(`${name}.xsb`, makeXsb(level));
  else download(`${name}.json`, writeLevel(level));
}
