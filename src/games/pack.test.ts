import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../formats/input-error';
import { MAX_ROOMS } from '../formats/limits';
import { chatWarning, linkWithinLimits, MAX_UNPACKED_BYTES, parseLink } from '../formats/link';
import { runToEnd } from '../solver/task';
import { complaint, holds } from '../testing';
import { mainWayOf } from './campaign';
import { loadLevels } from './campaign-levels';
import { castleCampaign } from './castle/campaign';
import { castleSolver } from './castle/solver';
import { readContents } from './file';
import { escapeName, unescapeName } from './names';
import { levelsOf, openPack, packData, tryRoom, writePack } from './pack';
import { packCampaign } from './pack-campaign';
import { CAMPAIGNS } from './registry';
import { anyCastle, anyName, damagedCastle, keyAndDoor, packOf } from './testing';

const ROOM = { map: ['@>'] };
const essence = ({ game, details, rooms }) => ({
  game: game.name,
  details,
  rooms: rooms.map(({ id, data, level, cause }) => [id, level ? { ...level, game: level.game.name } : data, cause]),
});

async function expectToSurvive(pack) {
  const text = writePack(pack);
  const fromFile = (await readContents(text)).pack;
  const fromLink = await openPack(parseLink(linkWithinLimits({ level: packData(pack) })).level);
  for (const copy of [fromFile, fromLink]) expect(essence(copy)).toEqual(essence(pack));
  expect(writePack(fromFile)).toBe(text);
}

test('any castle survives file and link unchanged, broken rooms and all', async () => {
  await holds(
    fc.asyncProperty(anyCastle, async (data) => expectToSurvive(await openPack(data))),
    60,
  );
});

test.each(CAMPAIGNS)('some levels of the $game survive as one pack', async (campaign) => {
  const rooms = [...(await loadLevels(campaign, campaign.chapters[1].levels))].map(([id, level]) => ({ id, level }));
  await expectToSurvive({ game: rooms[0].level.game, details: { title: 'All' }, rooms });
});

test('a damaged castle ends in a castle or a clear error', async () => {
  const endings = new Set();
  await holds(
    fc.asyncProperty(damagedCastle, async (file) => {
      try {
        const { pack } = await readContents(file);
        writePack(pack);
        await packCampaign(pack, { key: 'pack/x', back: '' });
        endings.add('castle');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        expect(error.message).toMatch(/^.{10,400}$/);
        endings.add('error');
      }
    }),
    200,
  );
  expect(endings.size).toBe(2);
});

test('a room may have its own format and game, and goes by its number without an id', async () => {
  const pack = await openPack(packOf([ROOM, { ...ROOM, format: 1, game: 'castle' }, { ...ROOM, id: '1' }]));
  expect(levelsOf(pack).map(({ details }) => details.id)).toEqual(['1+', '2', '1']);
  expect(packData(pack).rooms).toEqual([ROOM, ROOM, { ...ROOM, id: '1' }]);
});

test('classic rules may be given once or in every room', async () => {
  for (const data of [packOf([ROOM], { rules: 'classic' }), packOf([{ ...ROOM, rules: 'classic' }])]) {
    const pack = await openPack(data);
    expect([pack.game.name, pack.rooms[0].level.game.name, pack.details]).toEqual(['classic', 'classic', {}]);
  }
});

test('a broken room is named, and kept beside the others', async () => {
  const rooms = [
    { ...ROOM, id: 'a' },
    { title: 'Pit', map: ['@?'] },
    { ...ROOM, id: 'a' },
    7,
    { map: ['>'] },
    { ...ROOM, rules: 'classic' },
  ];
  const pack = await openPack(packOf(rooms));
  expect(pack.rooms.map((room, index) => [room.level !== undefined, tryRoom(room, index).message])).toEqual([
    [true, undefined],
    [false, 'room 2 ("Pit"): cell [1, 0]: unknown glyph "?"'],
    [true, 'room 3 ("a"): room 1 has the same id'],
    [false, 'room 4: expected a room, found 7'],
    [true, 'room 5: map: there is no player'],
    [false, 'room 6: this is a classic level, among castle levels'],
  ]);
  expect(packData(pack).rooms).toEqual(rooms);
});

test.each([
  [packOf([]), 'rooms: this is empty'],
  [packOf(Array(MAX_ROOMS + 1).fill(ROOM)), 'rooms: past the limit of 500'],
  [
    packOf(Array(16).fill({ map: ['#'.repeat(255), ...Array(254).fill('')] })),
    'rooms: past the limit of 1000000 cells in all',
  ],
  [packOf([ROOM], { format: 3 }), 'format: format 3 is newer than this game, which reads format 2'],
])('the whole is refused: %#', async (data, message) => {
  expect(await complaint(() => openPack(data))).toBe(message);
});

test('a level with a field called rooms is still a level', async () => {
  expect((await readContents(JSON.stringify(packOf(3, ROOM)))).level.details).toEqual({ rooms: 3 });
});

test('a link says when it is too long for chat, and there is none past the limit', async () => {
  const levels = [...(await loadLevels(castleCampaign, mainWayOf(castleCampaign).slice(0, 20))).values()];
  const twenty = packData({ game: levels[0].game, details: {}, rooms: levels.map((level) => ({ level })) });
  expect([keyAndDoor(), twenty].map((level) => chatWarning(linkWithinLimits({ level })))).toEqual([
    undefined,
    expect.stringMatching(/^At \d,\d{3} characters/),
  ]);
  expect(linkWithinLimits({ level: 'é'.repeat(MAX_UNPACKED_BYTES / 2) })).toBeUndefined();
});

test.each(['power', 'a]b[', '__proto__', 'a/b#'])('a route can name a room called %s', async (id) => {
  const world = castleSolver.joiner.join(levelsOf(await openPack(keyAndDoor(id))));
  expect(world.replay(runToEnd(world.solve('cup')).route).facts.treasures).toEqual(['cup']);
});

test('any name makes one harmless part of an address', () => {
  holds(
    fc.property(fc.oneof(anyName, fc.constantFrom('', '(2f)')), (text) => {
      expect(escapeName(text)).toMatch(/^[\w.()-]+$/);
      expect(unescapeName(escapeName(text))).toBe(text);
    }),
  );
});
