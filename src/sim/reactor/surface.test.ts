import { describe, expect, test } from 'vitest';
import { CHARGE, dangerAt } from './surface';
import { build, play } from './testing';

const overTime = (map, letters, options = {}, y = 0) =>
  [...letters].map((_, index) => play(map, letters.slice(0, index + 1), options).row(y));

describe('water', () => {
  test('once cut off, dries by a ring each pulse', () => {
    expect(overTime('@W..w..', '.rw..', { water: '.++++' }).slice(1)).toEqual([
      '..~~~~~',
      '...~~~.',
      '....~..',
      '.......',
    ]);
  });

  test('dilutes fuel and quenches heat wherever it reaches', () => {
    expect(play('@^^8%%%', '.').row()).toBe('.~~~~~%');
    expect(play('@^^8%%%', '.........').row()).toBe('......%');
  });

  test('evaporates faster on a hot floor, which it cools', () => {
    const [hot, cold] = [{ 8: [{ kind: 'water', amount: 8 }, 'heat'] }, {}].map((legend) =>
      play('@#8', '.', { legend }).cell(2, 0),
    );
    expect([hot.water < cold.water, hot.heat]).toEqual([true, 0]);
  });
});

describe('fire', () => {
  test('a fuel leak grows by a ring each pulse', () => {
    expect(overTime('@F..f...', '...', { fuel: '.++++' })).toEqual(['....%...', '...%%%..', '..%%%%%.']);
  });

  test('runs along fuel two cells a pulse, using it up and leaving the floor hot', () => {
    expect(overTime('@^%%%%%', '..')).toEqual(['.^^^%%%', '.^^^^^%']);
    expect(play('@^%', '...').cell(2, 0)).toMatchObject({ fuel: 0, danger: 'heat' });
  });

  test('starts from a spark', () => {
    expect(play('#X##|E.%@', '.', { power: '++|+' }).row(1)).toBe('.!^.');
  });

  test('at the reactor is a meltdown, announced a pulse before', () => {
    const options = { legend: { R: ['fuel', 'reactor'] } };
    expect(play('@^%%%R', '.', options).types).toContain('meltdown-looming');
    expect(play('@^%%%R', '..', options).status).toBe('lost');
  });
});

describe('electricity', () => {
  const MAP = '##X######|@E.8.....';
  const LINE = { power: '.++|.+' };

  test('crosses a whole puddle, but not dry floor', () => {
    expect(play(MAP, '.', LINE).row(1)).toBe('.!!!!!...');
  });

  test('is gone within a pulse of being cut off', () => {
    expect(play('###X#|@E..~', '.rw', { power: '.+++|.+' }).surface.filter(({ charge }) => charge > 0)).toEqual([]);
  });

  test('is unsafe at a lower charge where the floor is wet', () => {
    const dangerAtThree = (map) => {
      const { plant, start } = build(map);
      start[plant.surface[CHARGE] + plant.cellAt([1, 0])] = 3;
      return dangerAt(plant, start, plant.cellAt([1, 0]));
    };
    expect([dangerAtThree('@.'), dangerAtThree('@~')]).toEqual([undefined, 'charge']);
  });
});

describe('a shut door', () => {
  const options = { power: '|..+' };

  test('stops the robot and spreading, and an open one stops neither', () => {
    expect(play('..#..|8@D..|..#..', '.r', options)).toMatchObject({ robot: { at: [1, 1] }, types: ['bumped'] });
    expect(play('..#..|@8D..|..#..', '.', options).row(1)).toBe('~~...');
    expect(play('..#..|@8d..|..#..', '.', options).row(1)).toBe('~~~~.');
  });
});

describe('the robot', () => {
  test('wades through fuel and water, and is lost on entering heat or charge', () => {
    expect(['@%', '@~', '@^', '@*'].map((map) => play(map, 'r').status)).toEqual([
      'playing',
      'playing',
      'lost',
      'lost',
    ]);
  });

  test('is never lost where it stands', () => {
    const result = play('@%^', 'r..');
    expect([result.row(), result.status]).toEqual(['.^^', 'playing']);
  });

  test('with a shield crosses three hot cells, and no live one', () => {
    expect(['rwhrrr', 'rwhrrrr'].map((moves) => play('@H^^^^', moves).status)).toEqual(['playing', 'lost']);
    expect(play('###X|@HE.', 'rwhrr', { power: '..++|..+' }).status).toBe('lost');
  });
});

describe('a remedy', () => {
  test.each([
    ['@S%%', 'rws', '...%'],
    ['@I^^', 'rwi', '...^'],
    ['@M..8', 'rwm', '...~~'],
  ])('clears its substance within reach: %s %s', (map, moves, row) => {
    expect(play(map, moves).row()).toBe(row);
  });

  test('keeps out only its own substance, and only for a while', () => {
    expect(
      overTime('@M..8', 'rwm...')
        .slice(2)
        .map((row) => row[2]),
    ).toEqual(['.', '.', '.', '~']);
    expect(play('@S%..8', 'rwrs').row()).toBe('...~~~');
  });
});
