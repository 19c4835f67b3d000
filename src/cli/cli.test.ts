import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { UNTELLABLE } from '../games/classic/testing';
import { keyAndDoor, packOf } from '../games/testing';

const folder = fs.mkdtempSync(join(tmpdir(), 'muscleman-'));
const command = join(folder, 'bin/muscleman.js');

beforeAll(async () => {
  await build({ configFile: 'vite.cli.config.ts', logLevel: 'error', build: { outDir: dirname(command) } });
  file('package.json', { type: 'module' });
});
afterAll(() => fs.rmSync(folder, { recursive: true }));

function file(name, contents) {
  const path = join(folder, name);
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(
    path,
    typeof contents === 'string' || Buffer.isBuffer(contents) ? contents : JSON.stringify(contents),
  );
  return path;
}

function muscleman(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [command, ...args], { encoding: 'utf8' });
  return { status, stdout, stderr };
}

function run(...args) {
  const { status, stdout } = muscleman(...args, '--json');
  return {
    status,
    lines: stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  };
}

/** Runs a line of bash, in which `muscleman` is the command. */
function shell(line) {
  const script = `set -o pipefail; ulimit -c 0; muscleman() { "${process.execPath}" "${command}" "$@"; }; ${line}`;
  const { status, stdout, stderr } = spawnSync('bash', ['-c', script], { encoding: 'utf8', timeout: 60_000 });
  return { status, stdout, stderr };
}

const refusal = (message) => ({ status: 2, stdout: '', stderr: `muscleman: ${message}\n` });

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

test('replay prints the position and the events of each letter', () => {
  expect(run('replay', example, '--moves', 'R ').lines).toMatchObject([
    {
      status: 'playing',
      player: { at: [2, 1], facing: 'right', holding: false },
      objects: [{ kind: 'heavy', at: [3, 1] }],
      openDoors: [[5, 2]],
      events: [['turned', 'moved', 'moved', 'plate-pressed', 'door-opened']],
    },
  ]);
});

test('replay lists the robot, and the arcs of a room that has coils', () => {
  const level = { format: 2, game: 'castle', map: ['!..', '.i.', '#@>'], legend: { '!': { kind: 'coil' } } };
  expect(run('replay', file('arc.json', level), '--moves', 'w').lines).toMatchObject([
    { objects: [{ kind: 'robot', at: [0, 1] }], arcs: [{ coil: [0, 0], end: [0, 1], strikes: 'robot' }] },
  ]);
});

test('solve prints a line for each level, and fails unless all are solved', () => {
  expect(run('solve', collection)).toMatchObject({
    status: 1,
    lines: [
      { level: 1, result: 'solved', moves: 'r' },
      { result: 'unsolvable' },
      { result: 'invalid', reason: 'there is no player' },
    ],
  });
  expect(run('solve', collection, '--level', '1')).toMatchObject({ status: 0, lines: [{ level: 1 }] });
});

test('solve --write keeps a collection’s words and bad boards, and adds its solutions once', () => {
  const path = file('own.sok', 'Title: Two\nAuthor: Ann\n\n; First\n5#|#@$.#|5#\n\n; Bad\n####\n#@$#\n####\n');
  for (const _ of ['first', 'again']) {
    expect(muscleman('solve', path, '--write', path).status).toBe(1);
    expect(fs.readFileSync(path, 'utf8')).toBe(
      'Collection: Two\nAuthor: Ann\n\n#####\n#@$.#\n#####\nTitle: First\n\nSolution\nR\n\n####\n#@$#\n####\nTitle: Bad\n',
    );
  }
  expect(muscleman('solve', path, '--write', folder)).toEqual(
    refusal(`${folder}: only an ordinary file can be written`),
  );
});

test('solve on several cores gives up on time, and goes on to the next level', () => {
  const path = file('hard.json', { format: 2, game: 'castle', rooms: [UNTELLABLE, { ...UNTELLABLE, map: ['@$+'] }] });
  expect(run('solve', path, '--seconds', '0.5', '--cores', '2')).toMatchObject({
    status: 1,
    lines: [{ result: 'gave-up' }, { result: 'solved' }],
  });
  expect(muscleman('solve', path, '--cores', '1.5').stderr).toMatch(/--cores.*a whole number above 0/);
});

test('solve --shorten starts from the level’s own solution, and takes only Sokoban', () => {
  const path = file('long.sok', '######\n#    #\n#@$ .#\n######\n\nSolution\nudRurldR\n');
  expect(run('solve', path, '--shorten', 'moves').lines[0].moves.toLowerCase()).toBe('rr');
  expect(muscleman('solve', path, '--shorten', 'pushes', '--optimal').status).toBe(2);
  expect(muscleman('solve', example, '--shorten', 'pushes')).toEqual(
    refusal(`${example}: --shorten takes Sokoban levels; for others, use --optimal`),
  );
});

test('check finds a .txt collection in a folder, and passes over a README', () => {
  file(
    'texts/README.txt',
    '#########\n# Notes #\n#########\n\nWalls are # and the player is @.\n\n#####\n#   #\n#####\n',
  );
  const { status, lines } = run('check', dirname(file('texts/set.txt', '#####\n#@$.#\n#####\n')));
  expect([status, lines]).toMatchObject([0, [{ id: 'set', ok: true }]]);
});

test('check proves what a room teaches', () => {
  expect(run('check', example)).toMatchObject({
    status: 0,
    lines: [{ id: 'example', game: 'castle', ok: true, moves: 6, proved: ['heavy-plate'], problems: [], warnings: [] }],
  });
});

test.each([
  [[example, '--moves', 'rx'], `${example}: --moves: move 2: "x" is not one of u r d l g q e n o s w`],
  [[collection, '--moves', 'r', '--level', '4'], `${collection}: --level: expected a number from 1 to 3, found "4"`],
  [[collection, '--moves', 'r', '--level', '3'], `${collection}: level 3: there is no player`],
  [[join(folder, 'gone.json'), '--moves', 'r'], `${join(folder, 'gone.json')}: no such file or directory`],
])('a bad call names the file, the place and the cause: %#', (args, message) => {
  expect(muscleman('replay', ...args)).toEqual(refusal(message));
});

test('check holds a folder’s levels against each other, and goes on past a file it cannot read', () => {
  const broken = file('twins/a.json', '{');
  for (const name of ['b', 'c']) file(`twins/${name}.json`, fs.readFileSync(example));
  const { status, stdout, stderr } = muscleman('check', dirname(broken));
  expect(stderr).toBe(`muscleman: ${broken}: line 1, column 2: the JSON is cut off\n`);
  expect(stdout).toMatch(/^ok {3}example.*FAIL example.*another level has the id "example"/s);
  expect(status).toBe(2);
});

describe('a folder as one castle', () => {
  const legend = {
    V: { kind: 'stairs-down', to: 'b', spawn: 'in', ramp: true },
    s: { kind: 'spawn', id: 'in', facing: 'right' },
    x: { kind: 'player', facing: 'right' },
    '*': { kind: 'treasure', id: 'cup' },
  };
  const castle = (name, a, b) =>
    dirname(
      Object.entries({ a, b }).map(([id, map]) =>
        file(`${name}/${id}.json`, { format: 1, game: 'castle', map: [map], legend }),
      )[0],
    );
  const good = castle('good', 'Vxb', '<@s.B*');

  test('is replayed, solved and checked', () => {
    expect(run('replay', good, '--moves', '[a]gl').lines).toMatchObject([
      { room: 'b', player: { holding: true }, objects: [{ kind: 'key-blue' }], landings: {}, ropes: [], treasures: [] },
    ]);
    expect(run('solve', good, '--treasure', 'cup')).toMatchObject({
      status: 0,
      lines: [{ result: 'solved', moves: '[a]glrrr' }],
    });
    const { status, lines } = run('check', good);
    expect([status, lines.at(-1)]).toEqual([
      0,
      {
        id: 'cup',
        game: 'journey',
        ok: true,
        visits: 2,
        needs: ['ramp'],
        solution: '[a]glrrr',
        problems: [],
        warnings: [],
      },
    ]);
  });

  test('is refused for a broken link, or a treasure that it lacks', () => {
    const broken = castle('broken', 'Vx', '<@');
    expect(muscleman('check', broken)).toEqual(
      refusal(
        `${broken}: room "a": cell [0, 0]: room "b" has no spawn "in"\nmuscleman: ${broken}: left unchecked: 2 rooms that cannot be judged alone`,
      ),
    );
    for (const args of [
      ['replay', '--moves', '[a]'],
      ['solve', '--treasure', 'cup'],
    ])
      expect(muscleman(...args, broken)).toEqual(
        refusal(`${broken}: room "a": cell [0, 0]: room "b" has no spawn "in"`),
      );
    expect(muscleman('solve', good, '--treasure', 'mug')).toEqual(
      refusal(`${good}: --treasure: there is no treasure "mug"`),
    );
  });
});

describe('a file as one castle', () => {
  test('is taken by every command', () => {
    const path = file('castle.json', keyAndDoor());
    expect(muscleman('tidy', path).status).toBe(0);
    expect(JSON.parse(fs.readFileSync(path, 'utf8'))).toMatchObject({ title: 'Key and Door', rooms: { length: 2 } });
    expect(run('replay', path, '--moves', 'glrrr').lines).toMatchObject([{ room: 'b', treasures: ['cup'] }]);
    expect(run('solve', path, '--treasure', 'cup').lines).toMatchObject([{ moves: '[a]glrrr' }]);
    expect(run('check', path)).toMatchObject({ status: 0, lines: [{ id: 'a' }, { id: 'b' }, { id: 'cup' }] });
  });

  test('has a broken room named, and the rest checked', () => {
    const path = file('pit.json', {
      format: 2,
      game: 'castle',
      rooms: [{ title: 'Pit', map: ['>'] }, { map: ['@>'] }],
    });
    expect(muscleman('check', path)).toMatchObject({
      status: 2,
      stdout: expect.stringContaining('ok   2:'),
      stderr: expect.stringContaining(`${path}: room 1 ("Pit"): map: there is no player`),
    });
  });
});

describe('a castle with a rope and a chamber', () => {
  const rope = (kind) => ({ kind, group: 'castle/x' });
  const stairsTo = (to) => ({ kind: 'stairs-down', to });
  const castleWith = (name, to, ...more) =>
    file(
      name,
      packOf([
        { id: 'a', map: ['@$_.>', '.....'], legend: { _: rope('plate'), '>': stairsTo(to) } },
        { id: 'b', map: ['@.>', 'D', 't'], legend: { D: rope('gate'), t: { kind: 'treasure', id: 'cup' } } },
        { id: 'c', map: ['@.<'] },
        { id: 'd', map: ['@>'] },
        ...more,
      ]),
    );

  test.each([
    ['room', castleWith('no-player.json', 'b', { map: ['>'] }), 'there is no player'],
    ['link', castleWith('typo.json', 'typo'), '"typo", which is not a room here'],
  ])('has no sound room failed for a broken %s', (_, path, cause) => {
    const { status, stdout, stderr } = muscleman('check', path);
    expect([status, stdout.match(/^\S+ +\w+/gm)]).toEqual([2, [expect.stringMatching(/ d$/)]]);
    expect(stdout).not.toMatch(/no gate|no source|no way to win/);
    expect(stderr).toContain(cause);
    expect(stderr).toContain('left unchecked: 3 rooms');
  });

  test('is solved, though the chamber has nothing to solve', () => {
    const { status, lines } = run('solve', castleWith('sound.json', 'b'));
    expect([status, lines.map(({ result }) => result)]).toEqual([
      0,
      ['solved', 'solved', 'nothing-to-solve', 'solved'],
    ]);
  });
});

test('check goes on past a path that is missing', () => {
  expect(run('check', join(folder, 'missing.json'), example)).toMatchObject({ status: 2, lines: [{ id: 'example' }] });
});

const untidy = (title, more) => JSON.stringify({ format: 1, game: 'castle', title, map: ['@>'], ...more });

test('tidy keeps a Latin-1 title, a file’s mode and a link to it', () => {
  const target = file('tidy/real.json', Buffer.from(untidy('Café'), 'latin1'));
  const link = join(dirname(target), 'link.json');
  fs.chmodSync(target, 0o640);
  fs.symlinkSync(target, link);
  expect(muscleman('tidy', link).status).toBe(0);
  expect(fs.readFileSync(target, 'utf8')).toContain('\n  "title": "Café",\n');
  expect(fs.statSync(target).mode & 0o777).toBe(0o640);
  expect(fs.lstatSync(link).isSymbolicLink()).toBe(true);
});

/** A room in which the search for the fewest moves outlasts any test. */
const ENDLESS = ['20#', '#@17-#', ...Array(5).fill('#-4($-.-)-#|#18-#'), '20#'].join('|');
const EASY = '#####\n#@$.#\n#####';

test('tidy goes on past a file that is no level, and takes a name in capitals', () => {
  file('mixed/package.json', { name: 'other' });
  const last = file('mixed/Z.JSON', untidy('Last'));
  expect(muscleman('tidy', dirname(last))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('package.json'),
  });
  expect(fs.readFileSync(last, 'utf8')).toContain('\n  "title": "Last",\n');
});

test('solve does not write over a level file, nor over what has changed during its search', async () => {
  const path = file('changing.sok', `${EASY}\n\n${ENDLESS}`);
  expect(muscleman('solve', path, '--write', example)).toMatchObject({ status: 2, stdout: '' });
  const solving = spawn(process.execPath, [command, 'solve', path, '--optimal', '--seconds', '2', '--write', path]);
  await once(solving.stdout, 'data');
  fs.writeFileSync(path, EASY);
  expect([(await once(solving, 'exit'))[0], fs.readFileSync(path, 'utf8')]).toEqual([2, EASY]);
});

describe.runIf(process.platform === 'linux')('when the system gives out', () => {
  test('a write that is cut short leaves the file whole, and nothing beside it', () => {
    const text = untidy('Long', { solution: 'r'.repeat(5000) });
    const path = file('full/level.json', text);
    expect(shell(`ulimit -f 1; muscleman tidy ${path}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^muscleman: .*level\.json: .*\n$/),
    });
    expect(fs.readFileSync(path, 'utf8')).toBe(text);
    expect(fs.readdirSync(dirname(path))).toEqual(['level.json']);
  });

  test.each([`solve ${example}`, `check ${example}`, `replay ${example} --moves r`, '--help'])(
    'output that cannot be written is no success: %#',
    (args) => {
      expect(shell(`muscleman ${args} >/dev/full`)).toEqual(refusal('standard output: no space left on device'));
    },
  );

  test('the work stops once its reader has gone', () => {
    const path = file('long.xsb', [EASY, ...Array(2000).fill(ENDLESS)].join('\n\n'));
    expect(shell(`muscleman solve ${path} --optimal --seconds 0.2 | head -1`)).toEqual({
      status: 141,
      stdout: expect.stringMatching(/^level 1: solved/),
      stderr: '',
    });
  });

  test('the work stops once the command is killed', async () => {
    const path = file('slow.xsb', [EASY, ENDLESS].join('\n\n'));
    const running = spawn(process.execPath, [command, 'solve', path, '--optimal', '--seconds', '100']);
    await once(running.stdout, 'data');
    const worker = fs.readFileSync(`/proc/${running.pid}/task/${running.pid}/children`, 'utf8').trim();
    running.kill('SIGKILL');
    const isWorking = () => shell(`grep -s solve /proc/${worker}/cmdline`).status === 0;
    await expect.poll(isWorking, { timeout: 20_000 }).toBe(false);
  });

  test('pipes are read, but only up to the limit', () => {
    expect(shell(`cat ${example} | muscleman solve /dev/stdin`).status).toBe(0);
    expect(shell(`muscleman solve /dev/fd/5 5< <(cat ${example})`).status).toBe(0);
    const tooLarge = 'the file is larger than the limit of 16 MB';
    expect(shell('muscleman solve /dev/stdin < <(yes)')).toEqual(refusal(`/dev/stdin: ${tooLarge}`));
    expect(shell('muscleman check /dev/zero')).toEqual(refusal(`/dev/zero: ${tooLarge}`));
  });

  test('running out of memory is one line', () => {
    const path = file('padded.xsb', `${EASY}${'\n; a note'.repeat(1_500_000)}`);
    expect(shell(`NODE_OPTIONS=--max-old-space-size=32 muscleman solve ${path}`)).toEqual(
      refusal(`${path}: out of memory`),
    );
  });

  test('check gives its first verdict on a collection far too large to build at once', () => {
    const vast = ['200#', '#@$.195-#', '197(#198-#|)200#'].join('|');
    const path = file('vast.xsb', [EASY, ...Array(5000).fill(vast)].join('\n\n'));
    const { stdout, stderr } = shell(`NODE_OPTIONS=--max-old-space-size=128 muscleman check ${path} | head -1`);
    expect([stdout, stderr]).toEqual([expect.stringMatching(/^ok {3}vast#1/), '']);
  });
});
