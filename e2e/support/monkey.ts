/** Gives whatever is on screen random keys, clicks and drags. It runs in the page, so it can use nothing outside itself. */
export async function monkey({ seed, inputs }: { seed: number; inputs: number }) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
  const focused = () => document.activeElement ?? document.body;
  const scope = () => document.querySelector('dialog[open]') ?? document;

  const press = (codes: string[]) => () => {
    const code = pick(codes);
    const typed = code.replace(/^(Key|Digit)(.)/, (_, __, character) => character.toLowerCase()).replace('Space', ' ');
    const held = { shiftKey: random() < 0.05, ctrlKey: random() < 0.03 };
    const key = { code, key: typed, ...held, bubbles: true, cancelable: true };
    for (const type of ['keydown', 'keyup']) focused().dispatchEvent(new KeyboardEvent(type, key));
  };

  function useControl() {
    const withinGame = 'a:not([target]), button, input:not([type=file]), select, textarea, summary';
    const control = pick([...scope().querySelectorAll<HTMLElement>(withinGame)]);
    if (!control || control.closest('[inert]')) return;
    if (control instanceof HTMLSelectElement) control.selectedIndex = Math.floor(random() * control.length);
    else if (control.matches('textarea, input:not([type=checkbox], [type=radio])'))
      (control as HTMLInputElement).value = pick(['', '0', '1', '7', '-3', '1e9', 'rrUl', '<b>', '{']);
    else return control.click();
    for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  }

  function touchBoard() {
    const board = scope().querySelector('.board');
    if (!board) return;
    const { x, y, width, height } = board.getBoundingClientRect();
    const spot = () => ({ clientX: x + random() * width, clientY: y + random() * height, bubbles: true });
    const from = spot();
    if (random() < 0.05) return void board.dispatchEvent(new WheelEvent('wheel', { ...from, deltaY: random() - 0.5 }));
    const to = random() < 0.3 ? spot() : from;
    // The mouse's id, since only a real pointer can be captured.
    const pointer = { pointerId: 1, pointerType: pick(['mouse', 'touch']), button: pick([0, 0, 0, 0, 1, 2]) };
    board.dispatchEvent(new PointerEvent('pointerdown', { ...from, ...pointer }));
    for (const type of ['pointermove', 'pointerup']) board.dispatchEvent(new PointerEvent(type, { ...to, ...pointer }));
  }

  const often = (times: number, act: () => void): (() => void)[] => Array(times).fill(act);
  const acts = [
    ...often(40, press(['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'])),
    ...often(20, press(['Space', 'Space', 'KeyQ', 'KeyE', 'KeyX', 'KeyZ', 'KeyY'])),
    ...often(8, press(['KeyR', 'KeyH', 'KeyP', 'Delete', ...[...'12345678'].map((digit) => `Digit${digit}`)])),
    ...often(1, press(['Escape'])),
    ...often(20, touchBoard),
    ...often(11, useControl),
  ];
  for (let given = 0; given < inputs; given++) {
    pick(acts)();
    // Mostly the page only gets to draw its controls; now and then its timers, frames and loading run too.
    await (random() < 0.05 ? new Promise((resume) => setTimeout(resume)) : undefined);
    while (document.querySelector('main.loading')) await new Promise((resume) => setTimeout(resume));
  }
}
