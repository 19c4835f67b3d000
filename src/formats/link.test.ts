import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds } from '../testing';
import { MAX_UNPACKED_BYTES, makeLink, parseLink } from './link';

const contents = { level: { format: 1, game: 'castle', title: 'Café', map: ['@H~>'] }, replay: 'rrr' };

test('a link of format 1 opens', () => {
  expect(parseLink('1.Iy6oYKHknJh2eCWQDw0TB486O6VY5DguKipSqgUA.1nwia49')).toEqual(contents);
});

test('a cut-off or altered link says so', () => {
  const link = makeLink(contents);
  holds(
    fc.property(fc.nat(link.length - 1), fc.constantFrom(...'Az0-_.%'), (at, letter) => {
      expect(() => parseLink(link.slice(0, at))).toThrow('cut off or has been altered');
      fc.pre(link[at] !== letter);
      expect(() => parseLink(link.slice(0, at) + letter + link.slice(at + 1))).toThrow('cut off or has been altered');
    }),
  );
});

test('a link that would unpack past the limit is refused', () => {
  expect(() => parseLink(makeLink({ level: ' '.repeat(MAX_UNPACKED_BYTES * 3) }))).toThrow('past the limit of 2 MB');
});
