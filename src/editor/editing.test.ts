import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMoves } from '../formats/moves';
import { drawMap, levelData, writeLevel } from '../formats/write-level';
import { puzzleOf } from '../games/game';
import { faultsOf, openDrawing } from '../games/level';
import { keyAndDoor } from '../games/testing';
import { room } from '../sim/castle/testing';
import { viewRoom } from '../sim/castle/view';
import { playOut } from '../sim/puzzle';
import { holds } from '../testing';
import { castleEditor } from './castle/editor';
import { classicEditor } from './classic/editor';
import { Draft } from './draft';
import { inspect } from './inspection';
import { openDraft } from './open-drafts';
import { reactorEditor } from './reactor/editor';
import { mirror, resize, rotate } from './reshaping';
import { TOOLS, Tools } from './tools';
import { openWork, workOf } from './work';

const EDITORS = { castle: castleEditor, classic: classicEditor, reactor: reactorEditor };
const mapOf = (level) => drawMap(level.game, level).map.join('|');

const editing = (level, gameEditor = castleEditor) => benchFor(workOf(level, gameEditor));

function benchFor(work) {
  const { gameEditor } = work;
  const draft = new Draft(work);
  const tools = new Tools(draft, gameEditor);
  const drag = (from, to = from) => {
    tools.begin(from);
    tools.moveTo(to);
    tools.end();
  };
  const choose = (name) => tools.chooseBrush(gameEditor.brushes.find((brush) => brush.name === name).thing);
  return { draft, tools, drag, choose };
}

const point = fc.tuple(fc.nat(9), fc.nat(7));
const edits = fc.array(
  fc.oneof(
    {
      weight: 6,
      arbitrary: fc.record({
        tool: fc.constantFrom('paint', ...Object.keys(TOOLS)),
        brush: fc.nat(),
        from: point,
        to: point,
      }),
    },
    fc.constantFrom(
      rotate,
      mirror,
      ...[0, 1, 2, 3].flatMap((side) => [1, -1].map((by) => (level) => resize(level, side, by))),
    ),
  ),
  { minLength: 10, maxLength: 40 },
);

function perform({ draft, tools, drag }, step) {
  const { gameEditor } = draft.work;
  if (typeof step === 'function') return draft.edit(step(draft.level, gameEditor));
  if (step.tool !== tools.store.getState().tool || step.tool !== 'select')
    tools.choose(step.tool, gameEditor.brushes[step.brush % gameEditor.brushes.length].thing);
  drag(step.from, step.to);
}

test.each(Object.keys(EDITORS))(
  'any %s draft can be saved and opened again, and undoing every edit gives the start',
  async (game) => {
    const start = await openDrawing(EDITORS[game].starter);
    await holds(
      fc.asyncProperty(edits, async (steps) => {
        const bench = editing(start, EDITORS[game]);
        const { draft } = bench;
        for (const step of steps) perform(bench, step);
        const end = draft.level;
        expect(await openDrawing(JSON.parse(writeLevel(end)))).toEqual(end);
        while (draft.canUndo) draft.undo();
        expect(draft.level).toBe(start);
        while (draft.canRedo) draft.redo();
        expect(draft.level).toBe(end);
      }),
      60,
    );
  },
);

test('a castle can be inspected after every edit, and a room that cannot be played is an obstacle', async () => {
  const work = await openWork(keyAndDoor());
  await holds(
    fc.property(fc.nat(1), edits, (index, steps) => {
      const bench = benchFor(work);
      const { draft } = bench;
      draft.turnTo(index);
      for (const step of steps) {
        perform(bench, step);
        castleEditor.joinery.passagesAmong(draft.work.rooms);
        const { obstacle } = inspect(draft.work);
        if (faultsOf(draft.level).length > 0) expect(obstacle).toBeDefined();
      }
    }),
    60,
  );
});

test('a stroke leaves no gap, moves the one player, and undoes as one', () => {
  const { draft, drag, choose } = editing(room('@...|....'));
  choose('Wall');
  drag([1, 0], [3, 1]);
  choose('Player');
  drag([0, 1], [1, 1]);
  expect(mapOf(draft.level)).toBe('.###|.@.#');
  draft.undo();
  expect(mapOf(draft.level)).toBe('@###|...#');
});

test('a selection moves, and stops at the edge', () => {
  const { draft, tools, drag } = editing(room('@$H..'));
  tools.choose('select');
  drag([1, 0], [2, 0]);
  drag([1, 0], [4, 0]);
  expect(mapOf(draft.level)).toBe('@..$H');
});

test('resizing keeps the wall round a room', () => {
  const level = room('####|#@$#|####');
  expect([resize(level, 1, 1), resize(level, 0, 1), resize(level, 1, -1)].map(mapOf)).toEqual([
    '#####|#@$.#|#####',
    '####|#..#|#@$#|####',
    '###|#@#|###',
  ]);
});

test('a turned or mirrored room is still won by its stored solution', () => {
  for (const reshape of [rotate, mirror]) {
    const level = reshape(room('##.#|>#x$|.~H.', {}, { solution: 'geqgdllu' }), castleEditor);
    const puzzle = puzzleOf(level);
    expect(puzzle.status(playOut(puzzle, parseMoves(puzzle, level.details.solution)).state)).toBe('won');
  }
});

test('turning and mirroring carry coils and the robot’s steps along, and no letter of the reactor’s', async () => {
  const pair = room('/i.|@.>', {}, { solution: 'nosw' });
  const plant = { ...(await openDrawing(reactorEditor.starter)), details: { solution: 'wos' } };
  const coilIn = ({ cells }) => cells.flat().find(({ kind }) => kind === 'coil').facing;
  expect(
    [rotate, mirror].map((reshape) => [
      coilIn(reshape(pair, castleEditor)),
      reshape(pair, castleEditor).details.solution,
    ]),
  ).toEqual([
    ['down', 'oswn'],
    ['left', 'nwso'],
  ]);
  expect(rotate(plant, reactorEditor).details.solution).toBe('wos');
});

test('painting a second robot moves the first, and a coil takes the place of what stood there', () => {
  const { draft, drag, choose } = editing(room('@i.$>'));
  choose('Robot');
  drag([2, 0]);
  choose('Coil');
  drag([3, 0]);
  expect([mapOf(draft.level), faultsOf(draft.level)]).toEqual(['@.i!>', []]);
});

test('sprinklers and controls pair up as they are placed, and painting again turns the outlet', async () => {
  const { draft, drag, choose } = editing(await openDrawing(reactorEditor.starter), reactorEditor);
  const outlet = () => draft.level.cells[3 * 9 + 3].at(-1).face;
  choose('Sprinkler control');
  drag([2, 2]);
  choose('Sprinkler');
  drag([3, 3]);
  expect([faultsOf(draft.level), outlet()]).toEqual([[], 'down']);
  drag([3, 3]);
  expect(outlet()).toBe('left');
});

test('a par is no longer called the fewest once the map changes', () => {
  const { draft, drag, choose } = editing(room('@#>', {}, { par: 9, fewest: true }));
  drag([1, 0]);
  expect(draft.level.details).toEqual({ par: 9, fewest: true });
  choose('Floor');
  drag([1, 0]);
  expect(draft.level.details).toEqual({ par: 9 });
});

test('undoing a resize leaves no selection beyond the map', () => {
  const { draft, tools, drag } = editing(room('@..'));
  draft.edit(resize(draft.level, 1, 1));
  tools.choose('select');
  drag([2, 0], [3, 0]);
  draft.undo();
  expect(tools.store.getState()).toMatchObject({ selection: undefined, cursor: [2, 0] });
});

test('a stroke that turns out to be a pinch leaves undo and redo as they were', () => {
  const { draft, tools, drag } = editing(room('@...'));
  drag([1, 0]);
  draft.undo();
  tools.begin([2, 0]);
  tools.moveTo([3, 0]);
  tools.end(true);
  expect([mapOf(draft.level), draft.canUndo]).toEqual(['@...', false]);
  draft.redo();
  expect(mapOf(draft.level)).toBe('@#..');
});

test('the player is dragged over things without erasing them', () => {
  const { draft, tools, drag, choose } = editing(room('@#$~.'));
  choose('Player');
  tools.begin([0, 0]);
  for (const x of [1, 2, 3, 4]) tools.moveTo([x, 0]);
  tools.end();
  expect(mapOf(draft.level)).toBe('.#$~@');
  drag([4, 0], [1, 0]);
  expect(mapOf(draft.level)).toBe('.@$~.');
});

test('a draft opened again has its history, and a change made meanwhile is one more edit', async () => {
  const reopen = async (data) => (await openDraft('one', data)).draft;
  const draft = await reopen(castleEditor.starter);
  for (const details of [{ par: 3, title: 'Mine' }, { title: 'Undone' }]) draft.edit({ ...draft.level, details });
  draft.undo();
  expect((await reopen(levelData(draft.level))).canRedo).toBe(true);
  const renamed = await reopen({ ...levelData(draft.level), title: 'Renamed' });
  expect(renamed.level.details.title).toBe('Renamed');
  renamed.undo();
  expect(renamed.level.details.title).toBe('Mine');
});

test('shrinking keeps the wall round a room of any outline, and stops before the floor is gone', () => {
  const level = room('  ###|###.#|#@..#|#####');
  expect(mapOf(resize(level, 0, -1))).toBe('#####|#@..#|#####');
  expect(mapOf(resize(mirror(level, castleEditor), 2, -1))).toBe('###  |#.###|#####');
  expect(mapOf(resize(room('### |#@##|#..#|####'), 1, -1))).toBe('###|#@#|#.#|###');
  expect(mapOf(resize(room('###|#@#|###'), 3, -1))).toBe('###|#@#|###');
});

test('shrinking moves the player and stairs in, if there is bare floor for them', () => {
  const level = room('#####|#@$.#|#..H#|#..>#|#####');
  expect([0, 1, 2, 3].map((side) => mapOf(resize(level, side, -1, ['player', 'stairs-down'])))).toEqual([
    '#####|#@.H#|#..>#|#####',
    '####|#@$#|#..#|#.>#|####',
    '#####|#@$.#|#..H#|#####',
    '####|#$.#|#.H#|#.>#|####',
  ]);
});

test('the cursor starts on the player', () => {
  expect(editing(room('  ###|###.#|#..@#|#####')).tools.store.getState().cursor).toEqual([3, 2]);
});

test('boxes keep what they drew when they are turned, mirrored or moved', () => {
  const contents = ['apple', 'pear', 'cheese', 'coin', 'duck'].map((thing) => ({ thing }));
  const legend = Object.fromEntries([...'1234'].map((name) => [name, { kind: 'box', name, contents }]));
  const level = room('@12|.34|...', legend, { seed: 7 });
  const drawnIn = (each) => {
    const { room: built, start } = puzzleOf(each);
    return Object.fromEntries(viewRoom(built, start).pieces.map(({ type }) => [type.name, type.contents.kind]));
  };
  const { draft, tools, drag } = editing(level);
  tools.choose('select');
  drag([1, 0]);
  drag([1, 0], [1, 2]);
  for (const changed of [rotate(level, castleEditor), mirror(level, castleEditor), draft.level])
    expect(drawnIn(changed)).toEqual(drawnIn(level));
  expect(writeLevel(mirror(mirror(level, castleEditor), castleEditor))).not.toContain('drawOrder');
});

test.each([
  ['Box', 'k'],
  ['Plate', '_'],
  ['Heavy plate', '-'],
  ['Gate', 'E'],
  ['Coil', '/'],
  ['Cauldron', 'U'],
  ['Book', 'm'],
  ['Player', 'x'],
])('a click with the %s brush on its own thing selects it, and changes nothing', (name, glyph) => {
  const { draft, tools, drag, choose } = editing(room(glyph === 'x' ? '.x' : `@${glyph}`));
  choose(name);
  drag([1, 0]);
  expect(draft.canUndo).toBe(false);
  expect(tools.store.getState()).toMatchObject({ selection: { from: [1, 0], to: [1, 0] }, panel: 'cell' });
});

test('another brush of the same kind still replaces a thing, and the player keeps his facing when moved', () => {
  const { draft, drag, choose } = editing(room('x_.'));
  choose('Heavy plate');
  drag([1, 0]);
  choose('Player');
  drag([2, 0]);
  expect(draft.level.cells.flat()).toMatchObject([{ heavy: true }, { kind: 'player', facing: 'right' }]);
});

function copied(level, from, to, gameEditor = castleEditor) {
  const { tools, drag } = editing(level, gameEditor);
  tools.choose('select');
  drag(from, to);
  return tools.copy();
}

test('cells are pasted whole into another draft, inside its edge, and undo as one', async () => {
  const source = room('k_@');
  const { draft, tools } = editing(room('@....'));
  tools.moveTo([4, 0]);
  await tools.paste(copied(source, [2, 0], [0, 0]));
  expect(draft.level.cells).toEqual([[], [], ...source.cells]);
  draft.undo();
  expect([mapOf(draft.level), draft.canUndo]).toEqual(['@....', false]);
});

test('pasted cells can be dragged off what they landed on', async () => {
  const { draft, tools, drag } = editing(room('@H~..'));
  tools.moveTo([1, 0]);
  await tools.paste(copied(room('@$$'), [1, 0], [2, 0]));
  expect(mapOf(draft.level)).toBe('@$$..');
  drag([1, 0], [3, 0]);
  expect(mapOf(draft.level)).toBe('@H~$$');
  tools.clearSelection();
  expect(mapOf(draft.level)).toBe('@H~..');
});

test('cells that do not belong are refused with the reason', async () => {
  const { draft, tools } = editing(await openDrawing(classicEditor.starter), classicEditor);
  const plant = await openDrawing(reactorEditor.starter);
  for (const [text, reason] of [
    ['a shopping list', 'no copied cells'],
    [copied(room('@H'), [1, 0]), 'a classic level has no weight'],
    [copied(plant, [2, 2], [3, 3], reactorEditor), 'not from a classic level'],
    [copied(room('@..........'), [0, 0], [10, 0]), '11×1, so grow the map'],
    [copied(room('@$'), [1, 0]).slice(0, -3), 'cut off'],
  ])
    await expect(tools.paste(text)).rejects.toThrow(reason);
  expect(draft.canUndo).toBe(false);
});

test('a rectangle that is left open does not take back what is typed meanwhile', () => {
  const { draft, tools } = editing(room('@...|....'));
  tools.choose('rectangle');
  tools.begin([1, 1]);
  draft.edit({ ...draft.level, details: { title: 'Typed' } }, 'title');
  tools.moveTo([2, 1]);
  expect([draft.level.details.title, mapOf(draft.level)]).toEqual(['Typed', '@...|.#..']);
});
