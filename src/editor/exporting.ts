import { tryEntry } from '../formats/classic/collection';
import { makeXsb, parseTextCollection } from '../formats/classic/text';
import { isClassic, type Level } from '../formats/game';
import { InputError } from '../formats/input-error';
import { faultsOf } from '../formats/level';
import { writeLevel } from '../formats/write-level';
import { notify } from '../store/notices';
import { download } from '../ui/kit/files';

/** A classic room as `.xsb`, if that would open again. An unfinished one may not: the format finds boards by their walls. */
function asXsb(level: Level): string | undefined {
  const text = makeXsb(level);
  const [entry, another] = parseTextCollection(text).entries;
  return entry && !another && !(tryEntry(entry) instanceof InputError) ? text : undefined;
}

export function saveFile(level: Level) {
  const { id, title = '' } = level.details;
  const name =
    (id ?? title)
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'level';
  const xsb = isClassic(level) ? asXsb(level) : undefined;
  download(`${name}.${xsb ? 'xsb' : 'json'}`, xsb ?? writeLevel(level));
  if (isClassic(level) && !xsb)
    notify('Saved as .json, because an .xsb needs walls round the player and a goal for each box.');
  else if (faultsOf(level).length > 0)
    notify('Saved, with errors: it will open in the editor, but cannot be played yet.');
}
