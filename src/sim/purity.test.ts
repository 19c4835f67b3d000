import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

/** Lints one line as if it were in the castle's sim, in a copy of the project's lint settings. */
function isAccepted(line) {
  const folder = mkdtempSync(join(tmpdir(), 'muscleman-'));
  for (const path of ['biome.json', '.gitignore', 'scripts']) cpSync(path, join(folder, path), { recursive: true });
  mkdirSync(join(folder, 'src/sim/castle'), { recursive: true });
  writeFileSync(join(folder, 'src/sim/castle/probe.ts'), line);
  return (
    spawnSync(process.execPath, [resolve('node_modules/@biomejs/biome/bin/biome'), 'lint', 'src'], { cwd: folder })
      .status === 0
  );
}

test.each([
  ["export { beside } from '../grid';", true],
  ["export { Sprite } from 'pixi.js';", false],
  ["export { read } from '../../store/save';", false],
  ["export { BALANCE } from '../reactor/balance';", false],
  ['export const page = document;', false],
  ['export const now = Date.now();', false],
  ['export const now = performance.now();', false],
  ['export const luck = Math.random();', false],
])('the linter takes %s in the sim: %s', (line, expected) => {
  expect(isAccepted(line)).toBe(expected);
});
