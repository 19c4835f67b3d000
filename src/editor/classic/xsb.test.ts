import { expect, test } from 'vitest';
import { room } from '../../sim/castle/testing';
import { asXsb } from './xsb';

const classic = (map, more = {}) => room(map, { '+': 'goal', o: 'outside' }, { rules: 'classic', ...more });
const PLAIN = '#####|#@$+#|#####';

test('margins and floor beyond the walls do not stop a room from being an .xsb', () => {
  expect(asXsb(classic('ooooooo|o#####.|o#@$+#.|o#####.', { title: 'Short ', solution: 'r' }))).toHaveProperty('text');
});

test('a room that would read back as another puzzle is not', () => {
  expect(asXsb(classic('######|#@o$+#|#....#|######'))).toEqual({ because: 'would open as a different puzzle' });
  expect(asXsb(classic('#####|#@$.#|#####')).because).toContain('a goal for each box');
});

test('nor is one that would lose a detail', () => {
  expect(asXsb(classic(PLAIN, { par: 1, fewest: true, nudge: 'Push.' })).because).toMatch(/lose its .*nudge/);
  expect(asXsb(classic(PLAIN, { par: 7 }))).toEqual({ because: 'would lose its par' });
});
