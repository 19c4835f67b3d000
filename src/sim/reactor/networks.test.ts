import { describe, expect, test } from 'vitest';
import { play } from './testing';

const feed = (result, x, y = 0) =>
  result
    .prop(x, y)
    .feeds.map(({ state }) => state)
    .join();
const LINE = { water: '.++++' };

describe('networks', () => {
  test('settle on load', () => {
    expect(feed(play('@W..C', '', LINE), 4)).toBe('producing');
  });

  test('share cells without joining, and a consumer has a state for each', () => {
    expect(feed(play('@WeC', '', { water: '.+++', power: '..++' }), 3)).toBe('producing,starved');
  });

  test('run under walls', () => {
    expect(feed(play('@W##C', '', LINE), 4)).toBe('producing');
  });

  test('a source and a consumer can each be switched', () => {
    expect([feed(play('@WC', 'rw', { water: '.++' }), 2), feed(play('@WC', 'rrw', { water: '.++' }), 2)]).toEqual([
      'starved',
      'disabled',
    ]);
  });

  test('a closed valve starves what lies beyond, the reactor included', () => {
    const result = play('@WCVCR', 'rrrw', { water: '.+++++' });
    expect([feed(result, 2), feed(result, 4), result.ready]).toEqual(['producing', 'starved', false]);
  });

  test('a consumer bears one leak upstream, but not two', () => {
    const result = play('@WwCwC', '', { water: '.+++++' });
    expect([feed(result, 3), feed(result, 5)]).toEqual(['producing', 'starved']);
  });

  test('the best path counts', () => {
    expect(feed(play('@WwwC|.....', '', { water: '.++++|.++++' }), 4)).toBe('producing');
  });
});

describe('a sprinkler', () => {
  const MAP = '###P##|@KW..C';
  const PIPES = { water: '..++++|..+..+' };

  test('sprays its outlet while its control is on, and costs its branch pressure', () => {
    const result = play(MAP, 'rw', PIPES);
    expect([result.row(1), feed(result, 5, 1)]).toEqual(['.~~~~~', 'starved']);
  });

  test('does nothing while off, or while its branch is dry', () => {
    expect(feed(play(MAP, '.', PIPES), 5, 1)).toBe('producing');
    expect(play(MAP, 'rrwlw', PIPES).row(1)).toBe('......');
  });
});

describe('a leak', () => {
  const MAP = '@WV..w..';
  const LINE = { water: '.+++++' };

  test('injects only while it is fed; isolating it mends nothing', () => {
    expect(play(MAP, '.', LINE).row()).toBe('...~~~~~');
    expect(play(MAP, 'rrw', LINE).leaks).toMatchObject([{ cracked: true, leaking: false }]);
    expect(play(MAP, 'rrw', LINE).row()).toBe('........');
  });

  test('is stopped by repair, which cleans nothing', () => {
    const result = play('@F.f..', '..rrrf', { fuel: '.+++' });
    expect([result.leaks[0].cracked, result.row(), result.types.includes('leak-stopped')]).toEqual([
      false,
      '..%%%.',
      true,
    ]);
  });

  test('of electricity charges the one face of its wall', () => {
    expect(play('#X#|E.@|#.#', '.', { power: '++|+' }).row(1)).toBe('.!.');
  });
});

describe('readiness', () => {
  test('needs every network beneath the control, and enough consumers on each', () => {
    const options = { water: '.++++', needs: { water: 2 } };
    expect([play('@WCcR', '', options).ready, play('@WCcR', 'rrrw', options).ready]).toEqual([false, true]);
    expect(play('@WeR', '', { water: '.+++', power: '..++' }).ready).toBe(false);
  });

  test('lets the reactor be activated, at once and with no pulse', () => {
    expect(play('@WR', 'rra', { water: '.++' })).toMatchObject({ status: 'won', pulses: 0 });
  });
});
