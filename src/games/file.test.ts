import { expect, test } from 'vitest';
import { complaint } from '../testing';
import { decode, readContents } from './file';

const ROWS = ['#####', '#@$.#', '#####'];
const WINDOWS_BYTES = { '€': '\x80', '’': '\x92', '–': '\x96' };

const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a byte order mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16': utf16,
  'big-endian UTF-16': (text) => utf16(text).swap16(),
  'Windows-1252': (text) => Buffer.from([...text].map((char) => WINDOWS_BYTES[char] ?? char).join(''), 'latin1'),
};

const slc = (declaration) => (title) =>
  `${declaration}<SokobanLevels><LevelCollection><Level Id="${title}"><L>${ROWS.join('</L><L>')}</L></Level></LevelCollection></SokobanLevels>`;
const FILES = [
  (title) => [title, ...ROWS].join('\r\n'),
  (title) => JSON.stringify({ format: 1, game: 'castle', title, map: ['@>'] }),
  slc(''),
  // An editor that saves a file another way leaves its declaration as it was.
  ...['UTF-8', 'UTF-16', 'ISO-8859-1'].map((name) => slc(`<?xml version="1.0" encoding="${name}"?>`)),
];

test.each(Object.entries(ENCODINGS))('a title with one accent or sign survives %s', async (_, encode) => {
  for (const title of ['Café', 'À', 'Größe', '© Ann', 'It’s', '5 €', 'A – Z']) {
    for (const fileWith of FILES) {
      const { level, collection } = await readContents(decode(encode(fileWith(title))));
      expect((level?.details ?? collection.entries[0]).title).toBe(title);
    }
  }
});

test('a file that is not text says so', async () => {
  const picture = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 0x0d);
  expect(await complaint(() => readContents(decode(picture)))).toMatch(/^this is not text/);
});
