import { describe, expect, test } from 'vitest';
import { puzzleOf } from '../../games/game';
import { build, play, room } from './testing';
import { viewRoom } from './view';

const where = (kind, { pieces }) => pieces.filter(({ type }) => type.kind === kind).map(({ at }) => at);
const robotAfter = (map, letters) => where('robot', play(map, letters))[0];
const typesOf = ({ last }) => last.map(({ type }) => type);

describe('on its own the robot', () => {
  test('crosses a low wall', () => expect(robotAfter('@i=.', 'oo')).toEqual([3, 0]));

  test('climbs out of water, but not into it', () => {
    expect(robotAfter('@i~.', 'oo')).toEqual([1, 0]);
    expect(robotAfter('@i~.', 'ro')).toEqual([3, 0]);
  });

  test('pushes one light object, even into a door', () => {
    expect(play('@ibB', 'o').openDoors).toEqual([[3, 0]]);
    for (const map of ['@i$$.', '@iH.', '@ia#']) expect(play(map, 'o').cost).toBe(0);
  });

  test('neither leaves his hands nor takes anything out of them', () => {
    expect(play('xi.', 'go').last).toMatchObject([{ type: 'balked', blocker: 'player' }]);
    expect(play('.@.|i$.', 'go').last).toMatchObject([{ type: 'balked', blocker: 'box' }]);
  });

  test('leads no ghost', () => expect(where('ghost', play('@i.|&..', 'o'))).toEqual([[0, 1]]));
});

test('the robot passes a blow on, and never breaks', () => {
  expect(play('...xT|#HiH.', 'ge').cost).toBe(1);
  expect(play('..xT|O$i.', 'ge').last).toMatchObject([{}, { type: 'smashed', what: 'box' }, { type: 'rang' }]);
});

test('only the robot works a socket', () => {
  expect(play('@i:D', 'o').openDoors).toHaveLength(1);
  for (const map of ['@$:D', '@H:D', '@:.D']) expect(play(map, 'r').openDoors).toEqual([]);
});

test('without a robot, its letters are no moves', () => expect(play('@.', 'nosw').cost).toBe(0));

describe('the stairs', () => {
  test('wait for the robot', () => {
    expect(play('i.@>', 'r').last.at(-1)).toMatchObject({ type: 'waited', who: 'player' });
    expect(['ro', 'roo'].map((letters) => play('i.@>', letters).status)).toEqual(['playing', 'won']);
  });

  test('wait for him', () => {
    expect(play('@.i>', 'o').last.at(-1)).toMatchObject({ type: 'waited', who: 'robot' });
    expect(play('@.i>', 'orr').last.at(-1)).toMatchObject({ type: 'level-transition', at: [3, 0] });
  });

  test('that leave a room unfinished wait for nobody', () => expect(play('i.@<', 'r').status).toBe('left'));

  test('of a climb finish it upwards', () => {
    expect(['l', 'r'].map((letters) => play('<@>', letters, {}, { climb: true }).status)).toEqual(['won', 'left']);
  });

  test('take the robot up a ramp if he holds it', () => {
    expect(play('xiV', 'gr').last.at(-1)).toMatchObject({ type: 'level-transition', cargo: 'robot' });
  });
});

test('there is only one robot: a room’s own is absent when it was brought or fell', () => {
  const level = room('x.Li', { L: { kind: 'landing', id: 'pad' } });
  const robot = { kind: 'robot' };
  const robotsAt = (arrival) => {
    const puzzle = puzzleOf(level, arrival);
    return where('robot', viewRoom(puzzle.room, puzzle.start));
  };
  expect(robotsAt({ landed: { pad: robot } })).toEqual([[2, 0]]);
  expect(robotsAt({ landed: { pad: robot }, cargo: robot })).toEqual([[1, 0]]);
  expect(() => build('@ii')).toThrow('a second robot');
  expect(() => build('@1', { 1: { kind: 'box', contents: 'robot' } })).toThrow('does not fit');
});

describe('an arc', () => {
  test('runs over water and low walls to the first thing in its way', () => {
    expect(play('/~=$.@', '').arcs).toEqual([{ coil: [0, 0], end: [3, 0], strikes: 'box' }]);
  });

  test('refuses a step into it, which only turns him', () => {
    const result = play('.!.|@..', 'r');
    expect([result.player.at, typesOf(result)]).toEqual([
      [0, 1],
      ['turned', 'shocked'],
    ]);
  });

  test('refuses a move that would take his shield away', () => {
    const result = play('.!.|.$.|.@.|...', 'eegq');
    expect([where('box', result), typesOf(result)]).toEqual([[[1, 1]], ['shocked']]);
  });

  test('holds the robot fast, and he can pass behind it and pull it free', () => {
    const map = '.!...|i....|@....';
    expect(play(map, 'oo').last).toMatchObject([{ type: 'balked', blocker: 'coil' }]);
    expect(robotAfter(map, 'orruqgrgs')).toEqual([2, 2]);
  });

  test('tells of each new end', () => {
    expect(play('.!.|i..|@..', 'o').last.at(-1)).toEqual({
      type: 'arced',
      coil: [1, 0],
      end: [1, 1],
      strikes: 'robot',
    });
  });
});

describe('the tower', () => {
  test('is solid to a push', () => expect(play('xMM.|.MM.', 'r').cost).toBe(0));

  test('goes with him whole, shoving lines and pressing heavy plates', () => {
    const result = play('xMMH.|.MM-E', 'gr');
    expect([where('tower', result)[0], where('heavy', result), result.openDoors]).toEqual([[2, 0], [[4, 0]], [[4, 1]]]);
  });

  test('stays in his hands when any of it is blocked, and cannot be swung', () => {
    for (const letters of ['gr', 'ge'])
      expect(play('xMM.|.MM#', letters)).toMatchObject({ cost: 1, player: { holding: true } });
  });

  test('is no cargo', () => {
    expect(play('Vx1.', 'gl', { 1: 'tower' }).last.at(-1)).toMatchObject({
      type: 'level-transition',
      cargo: undefined,
    });
  });

  test.each(['@MM', '@MM.|.M.M', '@MM|.M.'])('%s is refused, as it is no square', (map) => {
    expect(() => build(map)).toThrow('one filled square');
  });
});
