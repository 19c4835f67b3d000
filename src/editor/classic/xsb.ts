import { InputError } from '../../formats/input-error';
import type { Details } from '../../formats/level-format';
import { classicLevel } from '../../games/classic/collection';
import { parseTextCollection } from '../../games/classic/text';
import { makeXsb } from '../../games/classic/write';
import { tryEntry } from '../../games/collection';
import type { Level } from '../../games/game';
import { findAll, hasKind, indexAt, pointAt } from '../../sim/grid';

/** Reading an `.xsb` trims its margins and turns floor that the player cannot reach into outside. Neither changes the puzzle. */
function isSamePuzzle(drawn: Level, read: Level): boolean {
  const [from, to] = [drawn, read].map((level) => findAll(level, 'player')[0].at);
  return drawn.cells.every((things, index) => {
    const [x, y] = pointAt(drawn, index);
    const found = read.cells[indexAt(read, [x - from[0] + to[0], y - from[1] + to[1]])];
    if (!found || hasKind(found, 'outside')) return things.every(({ kind }) => kind === 'outside');
    return JSON.stringify(things) === JSON.stringify(found);
  });
}

/** Spacing is no part of a detail, nor is case of a solution. */
function gist(details: Details, field: keyof Details): string {
  const text = String(details[field] ?? '').replace(/\s/g, '');
  return field === 'solution' ? text.toLowerCase() : text;
}

/** A classic room as `.xsb`, if that reads back with nothing lost; otherwise why it would not. */
export function asXsb(level: Level): { text: string } | { because: string } {
  const text = makeXsb(level);
  const [entry, another] = parseTextCollection(text).entries;
  const read = entry && !another ? tryEntry({ levelOf: classicLevel }, entry) : undefined;
  if (!read || read instanceof InputError) return { because: 'needs walls round the player and a goal for each box' };
  if (!isSamePuzzle(level, read)) return { because: 'would open as a different puzzle' };
  const fields = Object.keys(level.details) as (keyof Details)[];
  const lost = fields.filter((field) => gist(level.details, field) !== gist(read.details, field));
  const named = new Set(lost.map((field) => (field === 'fewest' ? 'par' : field)));
  return lost.length > 0 ? { because: `would lose its ${new Intl.ListFormat('en').format(named)}` } : { text };
}
