import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holds } from '../../testing';
import { COMMANDS, EVERY_COMMAND, placeKeys, rebind } from './bindings';
import { COMMON, guessLayout, LETTER_ROWS, usualCode, withTyped } from './layout';

const LAYOUTS = {
  ...COMMON,
  russian: 'йцукенгшщзфывапролджячсмитьбю.',
  greek: ';ςερτυθιοπασδφγηξκλ´ζχψωβνμ,./',
  workman: 'qdrwbjfup;ashtgyneoizxmcvkl,./',
};

const typed = (...presses) => guessLayout(presses.reduce((seen, [code, key]) => withTyped(seen, code, key), new Map()));
const layoutOf = (name) => typed(...LETTER_ROWS.map((code, index) => [code, LAYOUTS[name][index]]));
const codes = (chosen, layout) =>
  Object.fromEntries(
    Object.entries(placeKeys(chosen, layout)).map(([command, keys]) => [command, keys.map(({ code }) => code)]),
  );
const mnemonics = (chosen, layout) =>
  ['undo', 'redo', 'restart', 'hint', 'playtest'].map((command) => codes(chosen, layout)[command][0]).join(' ');

/** As version 1 wrote them after any one change. */
const ALL_BY_POSITION = Object.fromEntries(
  EVERY_COMMAND.map((command) => [command, COMMANDS[command].keys.map((key) => (key[1] ? key : usualCode(key)))]),
);

test.each([
  ['qwerty', 'KeyZ KeyY KeyR KeyH KeyP'],
  ['qwertz', 'KeyY KeyZ KeyR KeyH KeyP'],
  ['azerty', 'KeyZ KeyY KeyR KeyH KeyP'],
  ['dvorak', 'Slash KeyT KeyO KeyJ KeyR'],
  ['colemak', 'KeyZ KeyO KeyT KeyH KeyR'],
  ['russian', 'KeyZ KeyY KeyR KeyH KeyP'],
  ['greek', 'KeyZ KeyY KeyR KeyH KeyP'],
])('on %s, mnemonics go by letter where walking leaves them free', (name, expected) => {
  expect(mnemonics({}, layoutOf(name))).toBe(expected);
  expect(codes({}, layoutOf(name))).toMatchObject({ up: ['ArrowUp', 'KeyW'], down: ['ArrowDown', 'KeyS'] });
});

test('one press tells a common layout, and a change of layout is followed', () => {
  expect(typed(['KeyW', 'z']).get('KeyZ')).toBe('w');
  expect(typed(['Slash', '-']).get('KeyZ')).toBe('z');
  expect(typed(['KeyW', 'z'], ['KeyQ', 'a'], ['KeyW', 'w']).get('KeyQ')).toBe('q');
  expect(mnemonics({}, typed(['KeyZ', 'z'], ['KeyY', 'Z']))).toMatch(/^KeyY KeyZ/);
});

test('keys stored by version 1 stay where they were put, and the rest go by letter', () => {
  const german = layoutOf('qwertz');
  expect(mnemonics({ ...ALL_BY_POSITION, hint: ['KeyJ'] }, german)).toBe('KeyY KeyZ KeyR KeyJ KeyP');
  expect(mnemonics({ ...ALL_BY_POSITION, hint: ['KeyY'], redo: ['KeyH'] }, german)).toBe('KeyZ KeyH KeyR KeyY KeyP');
  expect(codes({ ...ALL_BY_POSITION, menu: ['KeyH'], hint: ['Escape'] }, german)).toMatchObject({
    menu: ['KeyH'],
    hint: ['Escape'],
  });
});

test.each(['qwerty', 'azerty'])(
  'on %s, X switches, unless the player had already given it to something else',
  (name) => {
    const layout = layoutOf(name);
    expect(codes({}, layout).switch).toEqual(['KeyX']);
    for (const [command, key] of [
      ['grab', 'KeyX'],
      ['hint', 'x'],
    ]) {
      const placed = codes({ [command]: [key] }, layout);
      expect(placed).toEqual({
        ...codes({}, layout),
        [command]: ['KeyX'],
        switch: [expect.not.stringMatching('KeyX')],
      });
    }
  },
);

test('a rebinding stores only what changed, and a taken key is swapped', () => {
  expect(rebind({}, layoutOf('qwertz'), 'hint', 'KeyY')).toEqual({ hint: ['z'], undo: ['h', 'Backspace'] });
});

test('after any rebindings, on any layout, each command has a key of its own and Esc is the menu', () => {
  const layout = fc.constantFrom(...Object.keys(LAYOUTS)).map(layoutOf);
  const code = fc.constantFrom(...LETTER_ROWS, 'Space', 'Backspace', 'ArrowUp', 'Digit1', 'Enter');
  const changes = fc.array(fc.tuple(fc.constantFrom(...EVERY_COMMAND), code), { maxLength: 12 });
  holds(
    fc.property(fc.constantFrom({}, ALL_BY_POSITION), layout, layout, changes, (chosen, here, elsewhere, steps) => {
      for (const [command, key] of steps) {
        const before = codes(chosen, here);
        chosen = rebind(chosen, here, command, key);
        const after = codes(chosen, here);
        expect(after[command][0]).toBe(key);
        for (const other of EVERY_COMMAND)
          if (other !== command && !before[other].includes(key)) expect(after[other]).toEqual(before[other]);
      }
      for (const keys of [codes(chosen, here), codes(chosen, elsewhere)]) {
        const all = Object.values(keys).flat();
        expect(new Set(all).size).toBe(all.length);
        expect(EVERY_COMMAND.filter((command) => keys[command].length === 0)).toEqual([]);
        expect(keys.menu).toContain('Escape');
      }
    }),
  );
});
