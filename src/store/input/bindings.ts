import { type Layout, LETTER_ROWS, usualCode } from './layout';

/**
 * Everything a key or a gamepad button can ask for: its name in Settings, and its keys. A single character is whichever
 * key types it; anything longer is a position, as `event.code` names it.
 */
export const COMMANDS = {
  up: { name: 'Up', keys: ['ArrowUp', 'KeyW'] },
  right: { name: 'Right', keys: ['ArrowRight', 'KeyD'] },
  down: { name: 'Down', keys: ['ArrowDown', 'KeyS'] },
  left: { name: 'Left', keys: ['ArrowLeft', 'KeyA'] },
  grab: { name: 'Grab, or use', keys: ['Space'] },
  'swing-left': { name: 'Swing left', keys: ['KeyQ'] },
  'swing-right': { name: 'Swing right', keys: ['KeyE'] },
  undo: { name: 'Undo', keys: ['z', 'Backspace'] },
  redo: { name: 'Redo', keys: ['y'] },
  restart: { name: 'Restart', keys: ['r'] },
  hint: { name: 'Hint', keys: ['h'] },
  menu: { name: 'Menu', keys: ['Escape'] },
  playtest: { name: 'Editor: playtest', keys: ['p'] },
  work: { name: 'Reactor: work', keys: ['Digit1'] },
  door: { name: 'Reactor: door', keys: ['Digit2'] },
  repair: { name: 'Reactor: repair', keys: ['Digit3'] },
  sand: { name: 'Reactor: sand', keys: ['Digit4'] },
  mop: { name: 'Reactor: mop', keys: ['Digit5'] },
  ice: { name: 'Reactor: ice', keys: ['Digit6'] },
  shield: { name: 'Reactor: shield', keys: ['Digit7'] },
  activate: { name: 'Reactor: activate', keys: ['Digit8'] },
  // Last, and by letter, so that it gives way to any key that a player had chosen before there was a robot.
  switch: { name: 'Switch to or from the robot; reactor: explain; classic: bookmark', keys: ['x'] },
};

export type Command = keyof typeof COMMANDS;

export const EVERY_COMMAND = Object.keys(COMMANDS) as Command[];

/** The player's own keys for some commands, spelled as in `COMMANDS`. */
export type Chosen = Readonly<Record<string, readonly string[] | undefined>>;

/** A key on this keyboard, and how to store it. */
interface Key {
  readonly code: string;
  readonly spelling: string;
}

const isCharacter = (spelling: string) => [...spelling].length === 1;

/** The letter that a command usually goes by, if any. */
const letterOf = (command: Command) => COMMANDS[command].keys.find(isCharacter);

/** Version 1 stored every command by position, changed or not. One left where its letter usually is goes by that letter. */
function spellingsOf(command: Command, chosen: Chosen): readonly string[] {
  const letter = letterOf(command);
  return (chosen[command] ?? COMMANDS[command].keys).map((key) => (letter && key === usualCode(letter) ? letter : key));
}

/** A command that usually goes by letter does so on its new key too. */
function keyAt(code: string, command: Command, layout: Layout): Key {
  const character = letterOf(command) && code.startsWith('Key') ? layout.get(code) : undefined;
  return { code, spelling: character ?? code };
}

/**
 * Gives every command at least one key, and no key two commands. Positions come first, so that WASD keeps its shape.
 * A letter that is taken or missing, as Z is taken on AZERTY, falls back to its usual position, or else to a spare key.
 */
export function placeKeys(chosen: Chosen, layout: Layout): Record<Command, Key[]> {
  const taken = new Set<string>();
  const slots = EVERY_COMMAND.flatMap((command) =>
    spellingsOf(command, chosen).map((spelling): { command: Command; spelling: string; key?: Key } => ({
      command,
      spelling,
    })),
  );
  const claim = (...codes: string[]) => {
    const code = codes.find((each) => !taken.has(each));
    if (code) taken.add(code);
    return code;
  };
  const positions = slots.filter(({ spelling }) => !isCharacter(spelling));
  const letters = slots.filter(({ spelling }) => isCharacter(spelling));
  for (const slot of [...positions, ...letters]) {
    const { spelling } = slot;
    const typing = [...layout.keys()].filter((code) => layout.get(code) === spelling);
    const code = isCharacter(spelling) ? claim(...typing) : claim(spelling);
    if (code) slot.key = { code, spelling };
  }
  const standIn = (command: Command, ...codes: string[]) => {
    const code = claim(...codes);
    return code ? [keyAt(code, command, layout)] : [];
  };
  for (const slot of letters)
    slot.key ??= standIn(slot.command, usualCode(letterOf(slot.command) ?? slot.spelling), ...LETTER_ROWS)[0];

  const keysOf = (command: Command) => {
    const keys = slots.flatMap((slot) => (slot.command === command && slot.key ? [slot.key] : []));
    if (command === 'menu') keys.push(...standIn(command, 'Escape'));
    return keys.length > 0 ? keys : standIn(command, ...LETTER_ROWS);
  };
  return Object.fromEntries(EVERY_COMMAND.map((command) => [command, keysOf(command)])) as Record<Command, Key[]>;
}

/**
 * The player's keys with `code` as a command's first. Whatever had that key gets the one it replaces, unless that is
 * Esc, which is never handed on.
 */
export function rebind(chosen: Chosen, layout: Layout, command: Command, code: string): Record<string, string[]> {
  const placed = placeKeys(chosen, layout);
  const replaced = placed[command][0]?.code;
  const spellings = (each: Command) =>
    placed[each].flatMap((key) => {
      if (key.code === replaced) return keyAt(code, each, layout).spelling;
      if (key.code !== code) return key.spelling;
      return replaced === 'Escape' ? [] : keyAt(replaced, each, layout).spelling;
    });
  const all = EVERY_COMMAND.map((each) => [each, spellings(each)] as const);
  return Object.fromEntries(all.filter(([each, keys]) => keys.join(' ') !== COMMANDS[each].keys.join(' ')));
}
