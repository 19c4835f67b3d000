import { describe, expect, test } from 'vitest';
import { play } from '../castle/testing';

const classic = (map, moves) => play(map, moves, { '+': 'goal', '*': ['goal', 'box'] }, { rules: 'classic' });

describe('a classic room', () => {
  test('is won by the push that puts the last box on a goal', () => {
    expect([classic('@$.+', 'r').status, classic('@$.+', 'rr').status]).toEqual(['playing', 'won']);
  });

  test('moves one box a push, and has no grab, swing or turn', () => {
    expect(classic('@$$++', 'rgqeu').cost).toBe(0);
  });

  test('that starts with every box home is not won by walking', () => {
    expect(classic('@.*', 'r').status).toBe('playing');
  });
});
