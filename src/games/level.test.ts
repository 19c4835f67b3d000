import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeFault, InputError } from '../formats/input-error';
import { MAX_SIDE } from '../formats/limits';
import { makeLink, parseLink } from '../formats/link';
import { fingerprint, levelData, writeLevel } from '../formats/write-level';
import { arbitraryRoom, room } from '../sim/castle/testing';
import { arbitraryPlant, plantData, plantLevel } from '../sim/reactor/testing';
import { complaint, holds } from '../testing';
import { readContents } from './file';
import { openLevel, playable } from './level';

const castle = (map, more = {}) => ({ format: 1, game: 'castle', map: map.split('|'), ...more });
const open = async (text) => playable((await readContents(text, 'room.json')).level);

const arbitraryLevel = fc.oneof(
  fc
    .tuple(arbitraryRoom, fc.string({ unit: 'grapheme' }))
    .map(([map, title]) => room(map, {}, { title, notes: { by: title } })),
  arbitraryPlant.map(({ map, fuel, water, power }) =>
    plantLevel(map.join('|'), { fuel: fuel.join('|'), water: water.join('|'), power: power[0] }),
  ),
);

test.each([
  [castle('@Z'), 'cell [1, 0]: unknown glyph "Z"'],
  [castle('@Z', { legend: { Z: 'dragon' } }), 'legend "Z": unknown kind "dragon"'],
  [castle('@Z', { legend: { Z: 'constructor' } }), 'legend "Z": unknown kind "constructor"'],
  [castle('@Z', { legend: { Z: { kind: 'gate', grup: 'a' } } }), 'legend "Z": unknown property "grup"'],
  [
    castle('@Z', { legend: { Z: { kind: 'box', contents: 'wall' } } }),
    'legend "Z".contents: a wall does not fit in a box',
  ],
  [castle('..'), 'map: there is no player'],
  [castle('@.@'), 'cell [2, 0]: a second player; the first is at [0, 0]'],
  [castle('@Z', { legend: { Z: ['box', 'duck'] } }), 'cell [1, 0]: two objects on one cell: box and duck'],
  [castle('@Z', { legend: { Z: ['gate', 'box'] } }), 'cell [1, 0]: box starts in a doorway'],
  [castle('@', { format: 3 }), 'format: format 3 is newer than this game, which reads format 2'],
  [castle(`@${'.'.repeat(MAX_SIDE)}`), `map: ${MAX_SIDE + 1}×1 is past the limit of ${MAX_SIDE}×${MAX_SIDE} cells`],
  [castle('@', { title: JSON.parse(`${'['.repeat(99)}${']'.repeat(99)}`) }), 'the JSON is nested too deeply'],
  [castle('@', { title: 7 }), 'title: expected text, found 7'],
  [castle('@T', { rules: 'classic' }), 'cell [1, 0]: a classic room has no hammer'],
  [{ format: 1, game: 'castle' }, 'map: this is missing'],
  [
    plantData('@D.', { power: '.+' }),
    'cell [1, 0]: a door must stand between two walls, with floor before and behind it',
  ],
  [plantData('.#.|@D.|.#.'), 'cell [1, 1]: this door has no electricity line beneath it'],
  [plantData('@T'), 'cell [1, 0]: this terminal has no electricity line beneath it'],
  [
    plantData('@KZ', { legend: { Z: { kind: 'sprinkler', link: 'a', face: 'left' } } }),
    'cell [2, 0]: a sprinkler must be in a wall',
  ],
  [plantData('@KP|..#', { water: '..+' }), "cell [2, 0]: this sprinkler's outlet (down) is not a floor cell"],
  [plantData('@KP|...'), 'cell [2, 0]: this sprinkler has no water pipe'],
  [plantData('@.P|KK.', { water: '..+' }), 'cell [2, 0]: sprinkler "a" needs exactly one control, and has 2'],
  [plantData('@V', { water: '.+', fuel: '.+' }), 'cell [1, 0]: this water valve must sit on that network and no other'],
  [plantData('@V', { fuel: '.+' }), 'cell [1, 0]: this water valve must sit on that network and no other'],
  [
    plantData('@Z', { legend: { Z: ['wall', 'consumer'] } }),
    'cell [1, 0]: consumer cannot be in a wall; only a sprinkler or a leak can',
  ],
])('a broken level is named: $1', async (data, message) => {
  expect(await complaint(() => openLevel(data))).toBe(message);
});

test('cut-off JSON is named with its place', async () => {
  expect(await complaint(() => open('{\n  "format": 1,\n  "map": ["#@'))).toBe(
    'line 3, column 11: the JSON is cut off',
  );
});

test('a reactor that is not ready, and a starved consumer that is needed, are only warnings', () => {
  const level = plantLevel('@WvCR', { water: '.++++', needs: { water: 1 } });
  expect(level.game.review(level).warnings.map(describeFault)).toEqual([
    'cell [4, 0]: the reactor is not ready at the start',
    'cell [3, 0]: this required consumer is starved of water at the start',
  ]);
});

test('any level survives its file and its link unchanged', async () => {
  await holds(
    fc.asyncProperty(arbitraryLevel, async (level) => {
      expect(await open(writeLevel(level))).toEqual(level);
      expect(await openLevel(parseLink(makeLink({ level: levelData(level) })).level)).toEqual(level);
    }),
    100,
  );
});

test('a fingerprint follows the room, not its words or glyphs', () => {
  expect(fingerprint(room('@Z>', { Z: 'box' }, { title: 'New' }))).toBe(fingerprint(room('@$>')));
  expect(fingerprint(room('@m>', { m: { kind: 'book', text: 'Mended.' } }))).toBe(fingerprint(room('@m>')));
  // Saves hold fingerprints, so the way they are made must not change.
  expect(fingerprint(room('@k_D>'))).toMatchInlineSnapshot(`"humf6k"`);
  expect(fingerprint(room('@H>'))).not.toBe(fingerprint(room('@$>')));
});

test('a damaged file gives a level or one clear line', async () => {
  const sources = fc.oneof(
    arbitraryLevel.map(writeLevel),
    fc.constantFrom(
      '; 1\n#####\n#@$.#\n#####\nTitle: A\n\n5#|#@$.#|2(2#)#\nSolution\n2(r)\n',
      '<?xml version="1.0"?><SokobanLevels><LevelCollection><Level Id="1"><L>#@$.#</L></Level></LevelCollection></SokobanLevels>',
    ),
  );
  const damage = fc.array(
    fc.tuple(fc.nat(), fc.nat(4), fc.constantFrom('', 'null', '[]', '{}', '"', '9', '(', ')', '\n', '<', '@', '-1')),
    { minLength: 1, maxLength: 3 },
  );
  await holds(
    fc.asyncProperty(sources, damage, async (source, cuts) => {
      const text = cuts.reduce(
        (left, [at, length, insert]) =>
          left.slice(0, at % left.length) + insert + left.slice((at % left.length) + length),
        source,
      );
      try {
        const { level, collection } = await readContents(text);
        expect(
          level ? level.game.createPuzzle(playable(level)).start.length : collection.entries.length,
        ).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^[^\n]+$/);
      }
    }),
    1500,
  );
});

test('format 1’s "weight" is read as "odds", and its level is still the one that a save knows', async () => {
  const boxed = (draw) => ({
    format: 1,
    game: 'castle',
    map: ['@k>'],
    legend: { k: { kind: 'box', contents: [{ thing: 'apple', ...draw }, { thing: 'coin' }] } },
  });
  const level = await openLevel(boxed({ weight: 3 }));
  expect(level).toEqual(await openLevel({ ...boxed({ odds: 3 }), format: 2 }));
  expect(writeLevel(level)).toContain('"odds": 3');
  expect(fingerprint(level)).toBe('ph04ud');
  await expect(openLevel(boxed({ odds: 1, weight: 3 }))).rejects.toThrow('give "odds" or "weight", not both');
});
