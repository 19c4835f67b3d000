import { describe, expect, test, vi } from 'vitest';
import { loadLevel } from '../../games/campaign-levels';
import { castleCampaign } from '../../games/castle/campaign';
import { reactorCampaign } from '../../games/reactor/campaign';
import { Advisor } from '../advisor';
import { isOpen, levelKey, notePlace, resumeAddress } from '../campaign';
import { goOnward, isPassingThrough } from '../onward';
import { attemptsSetAside } from '../paused';
import { bestOf, isSolved } from '../progress';
import { Session } from '../session';
import { Browser, exported, importInto, play, settle } from '../testing';
import { visitContext } from './entering';
import { exitsOf, leaveBy, takeExit } from './exits';
import { hasSeen } from './seen';
import { resetCastle, standingOf } from './standing';
import { MOST_VISITS, storedTrail } from './trail';
import { visitOf } from './visit';
import { waysOut } from './ways-out';

vi.mock('../../games/castle/campaign', () => {
  const legendFor = (to) => ({
    x: { kind: 'player', facing: 'right' },
    s: { kind: 'spawn', id: 'in', facing: 'right' },
    X: [
      { kind: 'player', facing: 'right' },
      { kind: 'spawn', id: 'in', facing: 'right' },
    ],
    V: { kind: 'stairs-down', to, spawn: 'in', ramp: true },
    v: { kind: 'stairs-down', to },
    '^': { kind: 'stairs-up', to: 'nook' },
    O: { kind: 'hole', to: 'd', landing: 'under' },
    L: { kind: 'landing', id: 'under' },
    '*': { kind: 'treasure', id: 'cup' },
    _: { kind: 'plate', group: 'castle/red' },
    D: { kind: 'gate', group: 'castle/red' },
  });
  const rooms = [
    ['a', 'xT.V|....', 'b'],
    ['b', 's...v|@..*.', 'c'],
    ['c', '.HO|x..|$..|_.v', 'd'],
    ['d', '^@.V|LD..', 'e'],
    ['e', 'X.v', 'e'],
    ['nook', '@.<', 'd'],
    ['shed', 'xi.V|.O..|....', 'b'],
  ];
  const files = rooms.map(([id, map, to]) => [
    id,
    {
      format: 2,
      game: 'castle',
      id,
      map: map.split('|'),
      legend: { ...legendFor(to), '<': { kind: 'stairs-up', to } },
    },
  ]);
  return {
    castleCampaign: {
      game: 'castle',
      home: 'map',
      chapters: [{ number: 1, name: 'Keep', levels: [...'abcde'], chambers: ['nook', 'shed'] }],
      loadFile: async (id) => new Map(files).get(id),
    },
  };
});

const PLAIN = { a: 'drrru', b: 'urrrr', c: 'rrdd', d: 'rr', e: 'rr' };
const [CARRY, PAST_CUP, DROP, PULL] = ['grrr', 'gdrrrru', 'urdddr', 'drrd'];
const HAMMER = { kind: 'hammer' };
const FALLEN = { 'd/under': { kind: 'heavy' } };

const solve = (store, key) => store.save.put('result', key, { solved: true });

async function tabWith(solved = 'abcde', browser = new Browser()) {
  const store = await browser.openTab();
  for (const id of solved) solve(store, `castle/${id}`);
  return store;
}

/** Opens an address as the play screen does: by default, the one that the store has gone to. */
async function open(store, address = store.getState().route.address) {
  const [, id, spawn] = address.split('/');
  const context = await visitContext(store, castleCampaign, id, spawn);
  notePlace(store, context.key, context.address);
  return new Session(store, context);
}

const byMap = (store, id) => open(store, `castle/${id}`);

function leave(session, letters) {
  goOnward(play(session, letters));
  return open(session.store);
}

function cross(session, way) {
  session[way]();
  return open(session.store);
}

const castleIn = (store) => standingOf(store.getState(), castleCampaign);
const where = ({ context, attempt }) => [context.id, attempt.turns.join('')];
const exitsFrom = async (store, id) =>
  exitsOf(store.getState(), castleCampaign, id, await loadLevel(castleCampaign, id));

describe('a visit', () => {
  test('takes cargo by a ramp into a solved room, where it earns nothing and leads straight on', async () => {
    const store = await tabWith();
    const first = play(await byMap(store, 'a'), CARRY);
    const second = await leave(first, '');
    expect(second.visit.arrival).toMatchObject({ spawn: 'in', cargo: HAMMER });
    play(second, PAST_CUP);
    expect([first, second].map(isPassingThrough)).toEqual([true, true]);
    expect(bestOf(store.getState(), 'castle/b', second.context.level)).toBeUndefined();
  });

  test('takes the robot along, or drops it, and a new tab finds it there to be steered', async () => {
    const browser = new Browser();
    const store = await tabWith([...'abcde', 'shed'], browser);
    const { context } = await leave(await byMap(store, 'shed'), CARRY);
    await settle();
    const carried = await open(await browser.openTab(), context.address);
    await leave(await byMap(store, 'shed'), 'srrr');
    await settle();
    const fallen = await byMap(await browser.openTab(), 'd');
    expect([carried, fallen].map(({ visit, helm }) => [visit.arrival, helm.canSwitch])).toMatchObject([
      [{ cargo: { kind: 'robot' } }, true],
      [{ landed: { under: { kind: 'robot' } } }, true],
    ]);
  });

  test('to an unsolved room is plain, and the cargo stays behind', async () => {
    const store = await tabWith('');
    const first = play(await byMap(store, 'a'), CARRY);
    const second = await leave(first, '');
    expect([isPassingThrough(first), second.context.key, visitOf(second).stop.leftBehind]).toEqual([
      false,
      'castle/b',
      'hammer',
    ]);
    expect((await leave(await leave(second, PLAIN.b), DROP)).context.isPassing).toBe(false);
    expect([isSolved(store.getState(), 'castle/b'), castleIn(store).landings]).toEqual([true, FALLEN]);
  });

  test('that carries something out has a card only for a first win or a new best', async () => {
    const store = await tabWith('');
    const cards = [];
    for (const letters of [`qe${CARRY}`, `qe${CARRY}`, CARRY])
      cards.push(!isPassingThrough(play(await byMap(store, 'a'), letters)));
    expect(cards).toEqual([true, false, true]);
  });

  test('by a ramp to the room’s own start, empty-handed, is plain', async () => {
    const { context } = await leave(await byMap(await tabWith(), 'd'), PLAIN.d);
    expect([context.key, context.isPassing]).toEqual(['castle/e', false]);
  });

  test('changes landings and ropes when it ends by stairs, and not before', async () => {
    const store = await tabWith();
    const session = play(await byMap(store, 'c'), DROP.slice(0, -1));
    expect(castleIn(store).landings).toEqual({});
    expect((await leave(session, 'r')).visit.arrival.landed).toEqual({ under: { kind: 'heavy' } });
    await leave(await byMap(store, 'c'), PULL);
    expect(castleIn(store)).toMatchObject({ landings: FALLEN, ropes: ['castle/red'] });
    await leave(await byMap(store, 'c'), PLAIN.c);
    expect(castleIn(store)).toMatchObject({ landings: FALLEN, ropes: [] });
  });

  test('can be had plain with nothing undone, and undo leads back', async () => {
    const store = await tabWith();
    const changed = play(await leave(await byMap(store, 'c'), DROP), 'r');
    visitOf(changed).reenter(changed.whole, {});
    const plain = await open(store);
    expect([plain.context.isPassing, castleIn(store).landings]).toEqual([false, FALLEN]);
    const back = await cross(plain, 'undo');
    expect([back.context.isPassing, ...where(back)]).toEqual([true, 'd', 'r']);
  });

  test('to a chamber solves nothing, opens it on the map, and is never called lost', async () => {
    const store = await tabWith();
    const isKnown = () => [
      hasSeen(store.getState(), castleCampaign, 'nook'),
      isOpen(store.getState(), castleCampaign, 'nook'),
    ];
    expect(isKnown()).toEqual([false, false]);
    const chamber = await leave(await byMap(store, 'd'), 'l');
    const advisor = new Advisor(chamber);
    await advisor.hint();
    expect([...isKnown(), advisor.store.getState().advice.kind]).toEqual([true, true, 'no-way-on']);
    expect(isPassingThrough(play(chamber, 'rr'))).toBe(true);
  });

  test('gets hints for the room as it has started', async () => {
    const advisor = new Advisor(await leave(await byMap(await tabWith(), 'a'), CARRY));
    await advisor.hint();
    await advisor.hint();
    expect(advisor.store.getState().advice.preview[0][0]).toMatchObject({ what: 'hammer', why: 'carry' });
  });

  test('leaves alone, or sets aside, an attempt that is paused in its room', async () => {
    const store = await tabWith();
    play(await byMap(store, 'b'), 'r');
    play(await byMap(store, 'c'), 'r');
    await leave(await leave(await leave(await byMap(store, 'a'), CARRY), PAST_CUP), DROP);
    expect(where(await byMap(store, 'b'))).toEqual(['b', 'r']);
    expect([...attemptsSetAside(store.getState(), 'castle/c').values()]).toMatchObject([{ log: 'r' }]);
  });
});

test('a treasure is kept at once, and undo does not put it back', async () => {
  const store = await tabWith();
  const session = play(await byMap(store, 'b'), 'rrr');
  expect([castleIn(store).treasures, session.isOvertaken]).toEqual([['cup'], false]);
  session.undo();
  expect([castleIn(store).treasures, session.isOvertaken]).toEqual([['cup'], true]);
  const anew = play(new Session(store, session.context), 'r');
  expect([anew.feed.getState().steps[0].events.map(({ type }) => type), anew.isOvertaken]).toEqual([['moved'], false]);
});

test('Reset keeps treasures and power, shows at the next look, and can be undone', async () => {
  const store = await tabWith();
  await leave(await leave(await byMap(store, 'b'), 'rrrru'), DROP);
  await leave(await byMap(store, 'c'), PULL);
  solve(store, levelKey(reactorCampaign, reactorCampaign.chapters.at(-1).levels.at(-1)));
  const before = castleIn(store);
  resetCastle(store, castleCampaign);
  expect(castleIn(store)).toEqual({ landings: {}, ropes: ['castle/power'], treasures: ['cup'] });
  expect((await open(store)).context.isPassing).toBe(false);
  store.getState().notices.at(-1).actions[0].run();
  expect([castleIn(store), before.ropes.length]).toEqual([before, 2]);
});

describe('undo', () => {
  test('and redo cross every stair of a journey, after the tab has been closed', async () => {
    const browser = new Browser();
    const first = await tabWith('abcde', browser);
    play(await leave(await leave(await leave(await byMap(first, 'a'), CARRY), PAST_CUP), DROP), 'r');
    first.close();
    const store = await browser.openTab();
    let session = await open(store, resumeAddress(store.getState()));
    const passed = [where(session)];
    for (const way of ['undo', 'undo', 'undo', 'redo', 'redo', 'redo']) {
      while (way === 'undo' && session.attempt.history.done > 0) session.undo();
      while (way === 'redo' && session.attempt.history.length - session.attempt.history.done > 1) session.redo();
      session = await cross(session, way);
      passed.push([...where(session), Object.keys(castleIn(store).landings).length]);
    }
    expect(passed).toEqual([
      ['d', 'r'],
      ['c', DROP.slice(0, -1), 0],
      ['b', PAST_CUP.slice(0, -1), 0],
      ['a', CARRY.slice(0, -1), 0],
      ['b', '', 0],
      ['c', '', 0],
      ['d', '', 1],
    ]);
    expect([session.redo(), where(session), castleIn(store).treasures]).toEqual([true, ['d', 'r'], ['cup']]);
  });

  test('on the stairs takes back their effect, and another way out replaces what lay ahead', async () => {
    const store = await tabWith();
    const session = play(await byMap(store, 'c'), PULL);
    session.undo();
    expect(castleIn(store).ropes).toEqual([]);
    const back = await cross(await leave(await byMap(store, 'a'), CARRY), 'undo');
    back.restart();
    expect((await leave(back, PLAIN.a)).visit.arrival.cargo).toBeUndefined();
  });

  test('goes back into a room as it was entered, though it has since been solved', async () => {
    const store = await tabWith('');
    const back = await cross(await leave(await leave(await byMap(store, 'c'), DROP), PLAIN.d), 'undo');
    expect([where(back), back.context.isPassing]).toEqual([['d', 'r'], false]);
  });

  test('does not cross the map, and a look at another room costs the journey nothing', async () => {
    const store = await tabWith();
    await leave(await byMap(store, 'a'), CARRY);
    expect((await byMap(store, 'c')).undo()).toBe(false);
    const { canUndo, visit } = await open(store, 'castle/b/in');
    expect([canUndo, visit.arrival.cargo]).toEqual([true, HAMMER]);
  });

  test('reaches back only so far', async () => {
    const store = await tabWith();
    let session = await byMap(store, 'e');
    for (let visits = 0; visits < MOST_VISITS + 2; visits++) session = await leave(session, PLAIN.e);
    expect(storedTrail(store.getState(), castleCampaign).visits).toHaveLength(MOST_VISITS);
    expect(where(await cross(session, 'undo'))).toEqual(['e', 'r']);
  });
});

describe('a remembered exit', () => {
  test('is the shortest of his ways to each outcome', async () => {
    const store = await tabWith();
    for (const letters of [`e${DROP}`, DROP, `q${DROP}`, PLAIN.c]) await leave(await byMap(store, 'c'), letters);
    expect((await exitsFrom(store, 'c')).map(({ moves }) => moves)).toEqual([PLAIN.c, DROP]);
  });

  test('is taken from the map, keeps a paused attempt, and can be undone', async () => {
    const store = await tabWith();
    await leave(await byMap(store, 'c'), DROP);
    resetCastle(store, castleCampaign);
    play(await byMap(store, 'c'), 'r');
    await takeExit(store, castleCampaign, 'c', (await exitsFrom(store, 'c'))[0]);
    expect([castleIn(store).landings, attemptsSetAside(store.getState(), 'castle/c').size]).toEqual([FALLEN, 1]);
    expect([where(await cross(await open(store), 'undo')), castleIn(store).landings]).toEqual([['c', 'urddd'], {}]);
  });

  test('that began with cargo is offered only where its moves work', async () => {
    const store = await tabWith();
    await leave(await leave(await byMap(store, 'a'), CARRY), PAST_CUP);
    expect(await exitsFrom(store, 'b')).toEqual([]);
    const again = await leave(await byMap(store, 'a'), CARRY);
    leaveBy(again, waysOut(store.getState(), castleCampaign, 'b', again.puzzle)[0]);
    expect(store.getState().route.address).toBe('castle/c');
  });
});

test('two tabs keep each other’s changes, and each carries on its own journey', async () => {
  const browser = new Browser();
  const [one, two] = [await tabWith('abcde', browser), await browser.openTab()];
  const carrying = await leave(await byMap(one, 'a'), CARRY);
  await leave(await byMap(two, 'c'), DROP);
  await settle();
  play(carrying, PAST_CUP.slice(0, -2));
  await browser.wait(2000);
  const later = await browser.openTab();
  for (const tab of [one, two, later]) expect(castleIn(tab)).toMatchObject({ landings: FALLEN, treasures: ['cup'] });
  expect(where(await open(later, 'castle/b/in'))).toEqual(['b', PAST_CUP.slice(0, -2)]);
});

test('an import unites treasures and exits, and takes the later change to each landing and rope', async () => {
  const elsewhere = new Browser();
  const [here, there] = [await tabWith(), await tabWith('abcde', elsewhere)];
  await leave(await byMap(here, 'c'), DROP);
  await elsewhere.wait(60_000);
  await leave(await leave(await byMap(there, 'b'), 'rrrru'), PULL);
  const file = await exported(there);
  expect(await importInto(here, file)).toMatchObject({
    'treasure-found': 1,
    'room-seen': 1,
    'crossing-changed': 1,
    'exit-remembered': 2,
    'journey-taken': 1,
  });
  expect(castleIn(here)).toEqual({ landings: FALLEN, ropes: ['castle/red'], treasures: ['cup'] });
  expect([(await exitsFrom(here, 'c')).length, await importInto(here, file)]).toEqual([2, {}]);
});
