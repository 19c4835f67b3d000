import { expect, test } from 'vitest';
import castSheets from '../../../../../assets/art/sheets/cast';
import roomSheets from '../../../../../assets/art/sheets/castle';
import circusSheets from '../../../../../assets/art/sheets/circus';
import { parseMoves } from '../../../../formats/moves';
import { HERO, spriteOf } from '../../../../presenter/story/script';
import { roomOf } from '../room';
import { SPEAKERS } from '../speech';
import { SCRIPTS } from '.';
import { circus } from './circus';

const SPRITES = Object.keys({
  ...roomSheets.things,
  ...castSheets.cast,
  ...castSheets['act-knight'],
  ...circusSheets.circus,
});
const ALL = { ...SCRIPTS, circus: circus([{ sprite: 'treasure', name: 'a trunk' }], false) };

test.each(Object.entries(ALL))('%s is short, and asks only for what there is', async (_, script) => {
  const { cast, beats, emblem } = script;
  const cues = beats.flatMap(({ action = [] }) => action.flat());
  const roles = Object.entries(cast).map(([who, role]) => ({ who, ...role }));
  const parts = [...roles, ...beats, ...cues].filter(({ who }) => who && who !== HERO);
  const sprites = parts.map(({ who, pose }) => (pose ? `${spriteOf(who)}-${pose}` : spriteOf(who)));
  expect(parts.filter(({ who }) => !(who in cast))).toEqual([]);
  expect([emblem, ...sprites].filter((name) => !SPRITES.includes(name))).toEqual([]);
  expect(beats.filter(({ who }) => !(spriteOf(who) in SPEAKERS))).toEqual([]);
  expect([4, 5, 6, 7]).toContain(beats.length);

  const { puzzle } = await roomOf(script);
  const state = puzzle.start.slice();
  for (const move of parseMoves(puzzle, cues.map(({ moves = '' }) => moves).join(''))) puzzle.step(state, move);
  expect(puzzle.status(state), 'he keeps off the stairs').toBe('playing');
});
