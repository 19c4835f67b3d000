import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { complaint } from '../testing';
import { checkCommand } from './check';
import { replayCommand } from './replay';
import { solveCommand } from './solve';

const folder = mkdtempSync(join(tmpdir(), 'muscleman-'));

function file(name, contents) {
  writeFileSync(join(folder, name), typeof contents === 'string' ? contents : JSON.stringify(contents));
  return join(folder, name);
}

async function run(command, ...args) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const status = await command([...args, '--json']);
  const lines = log.mock.calls.map(([line]) => JSON.parse(line));
  log.mockRestore();
  return { status, lines };
}

const example = file('example.json', {
  format: 1,
  game: 'castle',
  id: 'example',
  map: ['########', '#@H_..##', '#....D>#', '########'],
  legend: { _: { kind: 'plate', group: 'a', heavy: true }, D: { kind: 'gate', group: 'a' } },
  teaches: ['heavy-plate'],
  solution: 'rdrrrr',
});
const collection = file('set.xsb', '#####\n#@$.#\n#####\n\n#####\n#@.$#\n#####\n\n#####\n# $.#\n#####\n');

test('replay prints the position and the events of each letter', async () => {
  expect((await run(replayCommand, example, '--moves', 'R ')).lines).toMatchObject([
    {
      status: 'playing',
      player: { at: [2, 1], facing: 'right', holding: false },
      objects: [{ kind: 'heavy', at: [3, 1] }],
      openDoors: [[5, 2]],
      events: [['turned', 'moved', 'moved', 'plate-pressed', 'door-opened']],
    },
  ]);
});

test('solve prints a line for each level, and fails unless all are solved', async () => {
  expect(await run(solveCommand, collection)).toMatchObject({
    status: 1,
    lines: [
      { level: 1, result: 'solved', moves: 'r' },
      { result: 'unsolvable' },
      { result: 'invalid', reason: 'there is no player' },
    ],
  });
  expect(await run(solveCommand, collection, '--level', '1')).toMatchObject({ status: 0, lines: [{ level: 1 }] });
});

test('check proves what a room teaches', async () => {
  expect(await run(checkCommand, example)).toMatchObject({
    status: 0,
    lines: [{ id: 'example', game: 'castle', ok: true, moves: 6, proved: ['heavy-plate'], problems: [], warnings: [] }],
  });
});

test.each([
  [[example, '--moves', 'rx'], `${example}: --moves: move 2: "x" is not one of u r d l g q e`],
  [[collection, '--moves', 'r', '--level', '4'], `${collection}: --level: expected a number from 1 to 3, found "4"`],
  [[collection, '--moves', 'r', '--level', '3'], `${collection}: level 3: there is no player`],
  [[join(folder, 'gone.json'), '--moves', 'r'], `${join(folder, 'gone.json')}: no such file or directory`],
])('a bad call names the file, the place and the cause: %#', async (args, message) => {
  expect(await complaint(() => replayCommand(args))).toBe(message);
});
