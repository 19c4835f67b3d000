// The linter holds the architecture, so its settings are tested: on one-line files, in a copy of them.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, expect, test } from 'vitest';

const PROBES = [
  ['sim/castle', "export { beside } from '../grid';", true],
  ['sim/castle', "export { Sprite } from 'pixi.js';", false],
  ['sim/castle', "export { read } from '../../store/save';", false],
  ['sim/castle', "export { BALANCE } from '../reactor/balance';", false],
  ['sim/castle', 'export const page = document;', false],
  ['sim/castle', 'export const now = Date.now();', false],
  ['sim/castle', 'export const now = performance.now();', false],
  ['sim/castle', 'export const luck = Math.random();', false],
  ['solver', "export { loadGame } from '../games/registry';", false],
  ['store', "export { loadGame } from '../games/registry';", true],
  ['store', 'export const page = document;', false],
  ['ui/castle', "export const name = 'castle';", true],
  ['ui', "export const name = 'castle';", false],
  ['ui', "export type Name = 'reactor';", false],
  ['ui', 'export const isClassic = true;', false],
  ['ui', 'export const icons = { reactor: 1 };', false],
  ['ui', 'export const page = <p>The Castle</p>;', false],
  ['ui', 'export const page = <p class="castle" />;', false],
  ['ui', `export const address = (id: string) => \`classic/$\{id}\`;`, false],
  ['ui', "export { narrate } from './castle/words';", false],
  ['ui', "import type { B } from './circle';\nexport type A = B[];", false],
].map(([folder, line, isAccepted], index) => ({ file: `src/${folder}/probe-${index}.tsx`, folder, line, isAccepted }));

let complaints = '';

beforeAll(() => {
  const root = mkdtempSync(join(tmpdir(), 'muscleman-'));
  for (const path of ['biome.json', '.gitignore', 'scripts']) cpSync(path, join(root, path), { recursive: true });
  const circle = `import type { A } from './probe-${PROBES.length - 1}';\nexport type B = A[];`;
  for (const { file, line } of [...PROBES, { file: 'src/ui/circle.ts', line: circle }]) {
    mkdirSync(join(root, dirname(file)), { recursive: true });
    writeFileSync(join(root, file), line);
  }
  const biome = resolve('node_modules/@biomejs/biome/bin/biome');
  const options = ['--reporter=github', '--max-diagnostics=none'];
  complaints = spawnSync(process.execPath, [biome, 'lint', ...options, 'src'], { cwd: root, encoding: 'utf8' }).stdout;
  rmSync(root, { recursive: true });
}, 120_000);

test.each(PROBES)('the linter takes $line in $folder: $isAccepted', ({ file, isAccepted }) => {
  expect(!complaints.includes(file)).toBe(isAccepted);
});
