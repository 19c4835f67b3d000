import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../formats/input-error';
import { parseJson } from '../formats/json';
import { MAX_ROOMS } from '../formats/limits';
import { linkWithinLimits, parseLink } from '../formats/link';
import { levelData } from '../formats/write-level';
import { loadCampaign } from '../games/campaign-levels';
import { makeXsb } from '../games/classic/write';
import { readContents } from '../games/file';
import { JOBS } from '../games/jobs';
import { openPack, packData, packOfCollection, writePack } from '../games/pack';
import { packCampaign } from '../games/pack-campaign';
import { CAMPAIGNS } from '../games/registry';
import { anyCastle, damagedCastle, keyAndDoor, packOf } from '../games/testing';
import { findAll } from '../sim/grid';
import { runToEnd } from '../solver/task';
import { levelKey } from '../store/campaign';
import { Browser } from '../store/testing';
import { holds } from '../testing';
import { addRoom, copyRoom, moveRoom, removeRoom } from './arranging';
import { castleEditor } from './castle/editor';
import { CASTLE_JOINERY } from './castle/joinery';
import { Draft } from './draft';
import { inspect } from './inspection';
import { openDraft } from './open-drafts';
import { orStored, worldPrintOf } from './proofs';
import { PlanTools } from './rooms/plan-tools';
import { Tools } from './tools';
import { beginTrial } from './trial';
import { asPack, openWork, workData } from './work';

const [STAIRS, RAMP, HOLE, ROPE] = CASTLE_JOINERY.ways;
const draftOf = async (data) => new Draft(await openWork(data));
const blankRooms = (count) =>
  packOf(Array.from({ length: count }, (_, index) => ({ ...castleEditor.starter, title: `${index}` })));

function draw(draft, way, ...aims) {
  const tools = new PlanTools(draft);
  tools.choose(way);
  for (const aim of aims) tools.press(aim);
}

/** Every passage that was drawn, by its rooms' titles. */
function passagesOf({ rooms }) {
  const place = ({ room, at }) => `${rooms[room].level.details.title} ${at}`;
  return CASTLE_JOINERY.passagesAmong(rooms)
    .filter(({ isImplied }) => !isImplied)
    .map(({ way, from, to }) => `${way.name} ${place(from)} ${place(to)}`)
    .sort();
}

const canBePlayed = async (data) =>
  packCampaign(await openPack(data), { key: 'pack/x', back: '' }).then(
    () => true,
    (error) => !(error instanceof InputError) && Promise.reject(error),
  );

/** Opens it, edits and undoes, stores it, and sends it round by file and by link. */
async function expectToSurvive(data) {
  const text = writePack(await openPack(data));
  const draft = await draftOf(JSON.parse(text));
  draft.change(moveRoom(draft.work, 0, draft.work.rooms.length - 1));
  draft.undo();
  const stored = await openWork(JSON.parse(JSON.stringify(workData(draft.work))));
  const filed = await openWork(parseJson(writePack(asPack(stored))));
  const linked = await openWork(parseLink(linkWithinLimits({ level: packData(asPack(filed)) })).level);
  expect(writePack(asPack(linked))).toBe(text);
  return linked;
}

test('any castle survives editor, file and link, and is called playable only if it is', async () => {
  await holds(
    fc.asyncProperty(anyCastle, async (data) => {
      const work = await expectToSurvive(data);
      CASTLE_JOINERY.passagesAmong(work.rooms);
      expect(inspect(work).obstacle === undefined).toBe(await canBePlayed(data));
    }),
    40,
  );
});

test.each(CAMPAIGNS)('the whole $game survives editor, file and link', async (campaign) => {
  const levels = [...(await loadCampaign(campaign)).values()];
  const work = await expectToSurvive({ format: 2, game: campaign.game, rooms: levels.map(levelData) });
  expect(work.rooms.map(({ level }) => JSON.stringify(levelData(level)))).toEqual(
    levels.map((level) => JSON.stringify(levelData(level))),
  );
});

test('a damaged castle opens in the editor, or is refused with a clear error', async () => {
  await holds(
    fc.asyncProperty(damagedCastle, async (file) => {
      try {
        const work = await openWork(parseJson(file));
        inspect(work);
        work.gameEditor.joinery?.passagesAmong(work.rooms);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});

test('a single level stays one until a room is added, and again once that is undone', async () => {
  const level = { ...castleEditor.starter, title: 'Moat', author: 'Ann' };
  const draft = await draftOf({ ...level, format: 1 });
  draft.change(copyRoom(draft.work, 0), { index: 1 });
  expect(workData(draft.work)).toMatchObject({ title: 'Moat', author: 'Ann', rooms: [{}, { title: 'Moat (copy)' }] });
  draft.undo();
  expect([workData(draft.work), draft.index]).toEqual([level, 0]);
});

test('a playtest starts in the room that was in hand, though another is added as it opens', async () => {
  const store = await new Browser().openTab();
  const opened = await openDraft('racing', blankRooms(2));
  opened.draft.turnTo(1);
  const opening = beginTrial(store, opened);
  opened.draft.change(copyRoom(opened.draft.work, 1), { index: 2 });
  await opening;
  const { route, trial } = store.getState();
  expect(route.address).toBe(levelKey(trial, opened.draft.work.rooms[1].id));
});

test('whatever is drawn can be played, and leads where it did however the rooms are moved or renamed', async () => {
  const room = fc.nat(2);
  const aim = fc.record({ room, near: fc.tuple(fc.nat(9), fc.nat(7)) }, { requiredKeys: ['room'] });
  const drawings = fc.array(fc.tuple(fc.nat(3), aim, aim), { minLength: 4 });
  const changes = fc.array(fc.tuple(room, fc.oneof(room, fc.constantFrom('1', '2', 'a', 'b', undefined))));
  await holds(
    fc.asyncProperty(drawings, changes, async (drawn, changed) => {
      const draft = await draftOf(blankRooms(3));
      for (const [way, from, to] of drawn) draw(draft, CASTLE_JOINERY.ways[way], from, to);
      expect(await canBePlayed(workData(draft.work))).toBe(true);
      const passages = passagesOf(draft.work);
      const rename = (index, id) => {
        draft.turnTo(index);
        draft.edit({ ...draft.level, details: { ...draft.level.details, id } });
      };
      for (const [index, to] of changed) {
        if (typeof to === 'number') draft.change(moveRoom(draft.work, index, to));
        else rename(index, to);
      }
      for (const index of [0, 1, 2]) rename(index, `last ${index}`);
      expect(passagesOf(await openWork(workData(draft.work)))).toEqual(passages);
    }),
    30,
  );
});

test.each([STAIRS, RAMP, HOLE, ROPE])('$name is drawn between the cells pressed, and undone as one', async (way) => {
  const draft = await draftOf(blankRooms(2));
  draw(draft, way, { room: 1, near: [3.5, 2.5] }, { room: 0, near: [0.5, 4.5] });
  expect(passagesOf(draft.work)).toEqual([`${way.name} 1 3,2 0 1,4`]);
  draft.undo();
  expect([passagesOf(draft.work), draft.canUndo]).toEqual([[], false]);
});

test('a deleted room’s links are cut, and never pass to the room that takes its number', async () => {
  const draft = await draftOf(blankRooms(3));
  draw(draft, RAMP, { room: 0 }, { room: 1 });
  draft.change(removeRoom(draft.work, 1));
  expect(passagesOf(draft.work)).toEqual([]);
  expect(inspect(draft.work).obstacle).toMatchObject({ room: 0, fault: { at: [7, 5] } });
});

test('a stored route follows the rooms’ numbers', async () => {
  const legend = { '*': { kind: 'treasure', id: 'cup', solution: '[1]r[reset][2]r' } };
  const { rooms } = moveRoom(await openWork(packOf([{ map: ['@>'] }, { map: ['@*>'], legend }])), 0, 1);
  expect(findAll(rooms[0].level, 'treasure')[0].thing.solution).toBe('[2]r[reset][1]r');
});

test('a copy, and a treasure painted anywhere, take names of their own', async () => {
  const draft = await draftOf(keyAndDoor());
  const tools = new Tools(draft, castleEditor);
  draft.change(addRoom(draft.work, 2, (await openWork(castleEditor.starter)).rooms[0].level), { index: 2 });
  tools.chooseBrush({ kind: 'treasure', id: 'cup' });
  tools.begin([3, 3]);
  tools.end();
  draw(draft, ROPE, { room: 2 }, { room: 1 });
  const { treasures, obstacle } = inspect(copyRoom(draft.work, 2));
  expect([treasures.map(({ id }) => id), obstacle]).toEqual([['cup', 'cup-2', 'cup-3'], undefined]);
});

test('a room that is added from another castle leads on in this one', async () => {
  const stranger = {
    ...castleEditor.starter,
    map: ['@v'],
    legend: { v: { kind: 'stairs-down', to: '2-4', spawn: 'in' } },
  };
  const work = addRoom(await openWork(blankRooms(1)), 0, (await openWork(stranger)).rooms[0].level);
  expect(workData(work).rooms[0]).toEqual({ map: ['@>'] });
});

test('a room that cannot be read is kept as it came, and the numbers that it leads to stay true', async () => {
  const broken = { map: ['@?v'], legend: { v: { kind: 'stairs-down', to: '2' } } };
  const work = moveRoom(await openWork(packOf([broken, { map: ['@>'] }, { map: ['@.>'] }])), 1, 2);
  expect(workData(work).rooms).toEqual([broken, { id: '3', map: ['@.>'] }, { id: '2', map: ['@>'] }]);
  expect(inspect(work).obstacle).toEqual({ room: 0, fault: { cause: 'cell [1, 0]: unknown glyph "?"' } });
});

test('a draft never grows past what would open again', async () => {
  const draft = await draftOf(packOf(Array(MAX_ROOMS).fill({ map: ['@>'] })));
  const refusals = [];
  draft.onLimit = (limit) => refusals.push(limit);
  draft.change(copyRoom(draft.work, 0));
  expect([refusals, draft.canUndo]).toEqual([['500 rooms'], false]);
});

test('a treasure is judged afresh when only a hole’s room has changed', async () => {
  const hole = (to) => ({ kind: 'hole', to, landing: 'pool' });
  const pool = { W: ['water', { kind: 'landing', id: 'pool' }], '*': { kind: 'treasure', id: 'cup' } };
  async function isOutOfReach(near) {
    const rooms = [
      { map: ['OH@.HP', '  >'], legend: { O: hole(near), P: hole('3') } },
      { map: ['>@W'], legend: pool },
      { map: ['>@W*'], legend: pool },
    ];
    const question = { game: 'castle' as const, pack: JSON.stringify(packOf(rooms)), treasure: 'cup' };
    return runToEnd(await JOBS.treasure(question)).isOutOfReach;
  }
  expect([await isOutOfReach('3'), await isOutOfReach('2')]).toEqual([false, false]);
});

test('a treasure’s proof is not reused when two ramps have swapped their rooms', async () => {
  const ramp = (to) => ({ kind: 'stairs-down', ramp: true, to, spawn: 'in' });
  const below = { map: ['>@s.'], legend: { s: { kind: 'spawn', id: 'in', facing: 'right' } } };
  const printWith = async (row) =>
    worldPrintOf(await openWork(packOf([{ map: [row], legend: { V: ramp('2'), W: ramp('3') } }, below, below])));
  expect(await printWith('VW@V')).toBe(await printWith('VW@V'));
  expect(await printWith('VW@V')).not.toBe(await printWith('VW@W'));
});

test('a stored solution that wins stands when the search gives up', async () => {
  const verdictOn = async (solution) =>
    orStored((await draftOf(packOf([{ map: ['@.>'], solution }]))).level, { result: 'gave-up' }).result;
  expect([await verdictOn('rr'), await verdictOn('r')]).toEqual(['solved', 'gave-up']);
});

test('of two rooms with one id, stairs lead to the one that can be read', async () => {
  const start = { map: ['@V'], legend: { V: { kind: 'stairs-down', to: 'hall' } } };
  const work = await openWork(packOf([start, { id: 'hall', map: ['@?>'] }, { id: 'hall', map: ['@.>'] }]));
  expect(CASTLE_JOINERY.passagesAmong(work.rooms).map(({ to }) => to.room)).toEqual([2]);
});

test('typing a level’s id leaves its stairs alone', async () => {
  const legend = { V: { kind: 'stairs-down', to: '1-2' } };
  const draft = await draftOf({ format: 2, game: 'castle', map: ['@V'], legend });
  for (const id of ['1-', '1-2', '1-2b']) draft.edit({ ...draft.level, details: { id } }, 'id');
  expect(findAll(draft.level, 'stairs-down')[0].thing.to).toBe('1-2');
});

test('a collection opens for editing whatever its title, and a board with a stray glyph is mended whole', async () => {
  const text = `Title: ${'Long '.repeat(60)}\n\n#####\n#@$.#\n#####\n\n#######\n#@ $ .#\n# x   #\n#######\n`;
  const file = writePack(packOfCollection((await readContents(text)).collection));
  const [broken, mended] = await Promise.all(
    [file, file.replace('# x', '#  ')].map((each) => openWork(parseJson(each))),
  );
  expect(broken.rooms[1].cause).toContain('unknown glyph "x"');
  expect(makeXsb(mended.rooms[1].level)).toBe('#######\n#@ $ .#\n#     #\n#######\n');
});
