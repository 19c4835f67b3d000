import { describe, expect, test } from 'vitest';
import { parseMoves } from '../formats/moves';
import { room } from '../sim/castle/testing';
import { EFFECTS as CASTLE_EFFECTS } from '../sim/castle/things';
import { playOut } from '../sim/puzzle';
import { plantLevel } from '../sim/reactor/testing';
import { EFFECTS as REACTOR_EFFECTS } from '../sim/reactor/things';
import { runToEnd } from '../solver/task';
import { puzzleOf } from './game';
import { analyse } from './verdict';

/** For each effect, a level and moves that show it. */
const CASTLE = {
  bridge: ['@H~', 'r'],
  plate: ['@_D', 'r'],
  'heavy-plate': ['@H-E', 'r'],
  'plate-release': ['@_.D', 'rr'],
  key: ['@bB', 'r'],
  hammer: ['xT|$.', 'ge'],
  nutcrack: ['..x$|H$H.', 'ge'],
  combine: ['...x$|HbyH.', 'ge'],
  bell: ['x$|OD', 'ge'],
  'bell-through': ['.x$|OHD', 'ge'],
  cauldron: ['@aU', 'r'],
  ghost: ['@.|&.', 'r'],
  'ghost-push': ['@..|&$.', 'r'],
  socket: ['@i:D', 'o'],
  arc: ['..!.|@$..', 'rr'],
  secret: ['@d?S', 'r'],
};
const WATER = { water: '+++' };
const REACTOR = {
  source: ['@WC', 'rw', WATER],
  consumer: ['@cW', 'rw', WATER],
  valve: ['@vW', 'rw', WATER],
  sprinkler: ['@KWP|....', 'rw', { water: '..++' }],
  door: ['.#.|@DE|.#.', 'o', { power: '|+++' }],
  repair: ['@wW', 'rf', WATER],
  remedy: ['@S%', 'rws', {}],
  shield: ['@H', 'rwh', {}],
  starve: ['@WC', 'rw', WATER],
  dilute: ['@c%8', 'rw', {}],
  quench: ['@c^8', 'rw', {}],
  evaporate: ['@c~', 'rw', {}],
  conduct: ['@cEX.|###.8', 'rw', { power: '..++' }],
  ignite: ['@c%^', 'rw', {}],
};

describe.each([
  ['castle', CASTLE_EFFECTS, (effect) => [room(CASTLE[effect][0]), CASTLE[effect][1]]],
  ['reactor', REACTOR_EFFECTS, (effect) => [plantLevel(REACTOR[effect][0], REACTOR[effect][2]), REACTOR[effect][1]]],
])('in the %s', (_, effects, exampleOf) => {
  test.each(effects)('%s made inert leaves another position', (effect) => {
    const [level, letters] = exampleOf(effect);
    const [live, inert] = [puzzleOf(level), level.game.createInert(level, effect)].map((puzzle) => {
      const { state, batches } = playOut(puzzle, parseMoves(puzzle, letters));
      return { shown: batches.some(level.game.mechanics[effect]), end: level.game.report(puzzle, state, []) };
    });
    expect(live.shown).toBe(true);
    expect(inert.end).not.toEqual(live.end);
  });
});

test('the editor lists as needed only what matters', () => {
  const needs = (map, letters) => {
    const level = room(map);
    return runToEnd(analyse(level, parseMoves(puzzleOf(level), letters), {})).needed;
  };
  expect(needs('@_D>|####|&...', 'rrr')).toEqual(['plate']);
  expect(needs('@_>|##D', 'rr')).toEqual([]);
});
