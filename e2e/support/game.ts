import { readFile } from 'node:fs/promises';
import { expect, type Locator, type Page } from '@playwright/test';

export type Cell = readonly [x: number, y: number];

export const KEYS: Record<string, string> = {
  u: 'ArrowUp',
  d: 'ArrowDown',
  l: 'ArrowLeft',
  r: 'ArrowRight',
  g: 'Space',
  q: 'KeyQ',
  e: 'KeyE',
  x: 'KeyX',
  ...Object.fromEntries([...'wofsmiha'].map((letter, index) => [letter, `Digit${index + 1}`])),
};

/**
 * Moves as the presses that make them, given whom the board says is steered: nobody, unless it is a robot room. There
 * the robot's letters become directions, with `x` for each switch.
 */
export function withSwitches(letters: string, steering: string | null): string[] {
  const moves = [...letters.toLowerCase().replace(/\s/g, '')];
  if (!steering) return moves;
  let isRobot = steering === 'robot';
  return moves.flatMap((letter) => {
    const direction = 'nosw'.indexOf(letter);
    const wasRobot = isRobot;
    isRobot = direction >= 0;
    return [...(isRobot === wasRobot ? [] : ['x']), 'urdl'[direction] ?? letter];
  });
}

/** It runs in the page. */
export const whoIsSteered = () => document.querySelector('.board')?.getAttribute('data-steering') ?? null;

/** A preview names a press in words, of which any but a direction is one of these. */
const PRESSES = { g: /grab|let go/, q: /(swing|turn) left/, e: /(swing|turn) right/, x: /switch to/ };

const textOf = (contents: object | string) => (typeof contents === 'string' ? contents : JSON.stringify(contents));

/** One tab of the game, as a player sees and works it. */
export class Game {
  readonly board: Locator;
  readonly message: Locator;
  readonly narration: Locator;
  readonly toasts: Locator;

  constructor(readonly page: Page) {
    this.board = page.locator('.board[data-ready]');
    this.message = page.locator('.message');
    this.narration = page.locator('[data-narration]');
    this.toasts = page.locator('.toasts').last().locator('.toast');
  }

  /** A button, or a link that looks like one. */
  button(name: string | RegExp) {
    const [button, link] = (['button', 'link'] as const).map((role) =>
      this.page.getByRole(role, { name, exact: true }),
    );
    return button.or(link);
  }

  heading(name: string | RegExp) {
    return this.page.getByRole('heading', { name, exact: true });
  }

  /** Does something that leads to another screen, and waits until that has taken the place of this one. */
  async leaveBy(act: () => Promise<unknown>) {
    const screen = await this.page.evaluateHandle(() => document.querySelector('main'));
    await act();
    await this.page.waitForFunction((old) => !old?.isConnected && document.querySelector('main:not(.loading)'), screen);
  }

  async visit(address = '') {
    const isHere = this.page.url().endsWith(`#/${address}`);
    if (isHere) await this.page.reload();
    else if (this.page.url() === 'about:blank') await this.page.goto(`./#/${address}`);
    else await this.leaveBy(() => this.page.goto(`./#/${address}`));
    await this.page.locator('main:not(.loading)').waitFor();
  }

  /** Skips the scene of the story that is on, or on its way. */
  async skipScene() {
    await this.button(/^Skip/).waitFor();
    await this.press('Escape');
    await this.button(/^Skip/).waitFor({ state: 'detached' });
    await this.page.locator('main:not(.loading)').waitFor();
  }

  /** Leaves a level that is won, and skips any scene that follows. */
  async goOnward(act = () => this.press('Space')) {
    await this.leaveBy(act);
    if (await this.button(/^Skip/).isVisible()) await this.skipScene();
  }

  async enter(address: string) {
    await this.visit(address);
    await this.board.waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.board.waitFor();
  }

  /** Pastes text, or drops it as a file if it is given a name. */
  async offer(contents: object | string, name?: string) {
    if (this.page.url() === 'about:blank') await this.visit();
    await this.leaveBy(() =>
      this.page.evaluate(
        ({ text, name }) => {
          const data = new DataTransfer();
          if (name) data.items.add(new File([text], name));
          else data.setData('text/plain', text);
          document.body.dispatchEvent(
            name
              ? new DragEvent('drop', { dataTransfer: data, bubbles: true })
              : new ClipboardEvent('paste', { clipboardData: data, bubbles: true }),
          );
        },
        { text: textOf(contents), name },
      ),
    );
  }

  async open(level: object | string) {
    await this.offer(level);
    await this.board.waitFor();
  }

  async chooseFile(button: string, name: string, contents: string | Buffer) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.button(button).click();
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(contents) });
  }

  /** Each key is let go without waiting for the page, so that a slow machine does not turn a press into a hold. */
  async press(...keys: string[]) {
    const { keyboard } = this.page;
    for (const key of keys) await Promise.all([keyboard.down(key), keyboard.up(key)]);
  }

  async keysFor(letters = '') {
    return withSwitches(letters, await this.page.evaluate(whoIsSteered)).map((letter) => KEYS[letter]);
  }

  /** Types the letters of a solution, each by its key. */
  async play(letters?: string) {
    await this.press(...(await this.keysFor(letters)));
  }

  /** The presses that a castle room's preview has left, as letters. */
  async previewed() {
    const names = await this.message.locator('.presses [aria-hidden=false]').allTextContents();
    return names.map((name) => Object.entries(PRESSES).find(([, words]) => words.test(name))?.[0] ?? name.trim()[0]);
  }

  /** Types a whole solution without waiting between its keys, which halves what they cost. */
  async win(letters?: string) {
    await Promise.all((await this.keysFor(letters)).map((key) => this.press(key)));
    await this.shows({ status: 'won' });
  }

  /** Waits for the board's `data-` attributes to say these things. */
  async shows(facts: { level?: string; status?: string; moves?: number; replay?: number; steering?: string }) {
    for (const [name, value] of Object.entries(facts))
      await expect(this.board).toHaveAttribute(`data-${name}`, `${value}`);
  }

  /** The middle of a cell, in the window. */
  pointAt(cell: Cell) {
    return this.board.evaluate((board, [x, y]) => {
      const [size, left, top] = ['--cell', '--left', '--top'].map((name) =>
        Number.parseFloat(board.style.getPropertyValue(name)),
      );
      const box = board.getBoundingClientRect();
      return { x: box.x + left + (x + 0.5) * size, y: box.y + top + (y + 0.5) * size, size };
    }, cell);
  }

  async click(cell: Cell) {
    const { x, y } = await this.pointAt(cell);
    await this.page.mouse.click(x, y);
  }

  async tap(cell: Cell) {
    const { x, y } = await this.pointAt(cell);
    await this.page.touchscreen.tap(x, y);
  }

  /** How many colours the board's canvas has, up to a hundred. A blank one has one. */
  colours() {
    return this.board.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
      const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      return Math.min(100, new Set(new Uint32Array(Uint8Array.from(pixels).buffer)).size);
    });
  }

  async isPainted() {
    await expect.poll(() => this.colours(), 'the board is drawn').toBe(100);
  }

  /** Waits until nothing moves. Requests for frames are numbered, so two in a row show that the page made none between. */
  isStill() {
    return this.page.evaluate(async () => {
      for (let [before, id] = [-1, -1]; id !== before + 1; ) {
        before = id;
        await new Promise((resolve) => {
          id = requestAnimationFrame(resolve);
        });
      }
    });
  }

  async copy(button: string) {
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await this.button(button).click();
    const clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(clipboard).not.toBe('');
    return clipboard();
  }

  async openSettings() {
    await this.visit();
    await this.button('Settings').click();
  }

  /** Every text in the journal and in the database, by key. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(async () => {
      const done = <Value>(request: IDBRequest<Value>) =>
        new Promise<Value>((resolve) => request.addEventListener('success', () => resolve(request.result)));
      const journal = { ...localStorage };
      const database = await done(indexedDB.open('muscleman'));
      const records = database.transaction('records').objectStore('records');
      const [keys, texts] = await Promise.all([done(records.getAllKeys()), done(records.getAll())]);
      database.close();
      return { ...Object.fromEntries(keys.map((key, index) => [key, texts[index]])), ...journal };
    });
  }

  /** Puts a text in the journal, where the next visit finds it. */
  store(key: string, text: string) {
    return this.page.evaluate(([key, text]) => localStorage.setItem(key, text), [key, text]);
  }

  async exportSave(): Promise<Buffer> {
    await this.openSettings();
    const download = this.page.waitForEvent('download');
    await this.button('Export').click();
    return readFile(await (await download).path());
  }

  /** Saves a clip of the replay that is being watched. */
  async saveClip() {
    const download = this.page.waitForEvent('download');
    await this.button('Save a clip').click();
    const file = await download;
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  /** Imports a file from Settings, which must be open, and returns the lines of its preview. */
  async importSave(contents: Buffer | string): Promise<string[]> {
    await this.chooseFile('Import', 'save.json', contents);
    await this.button('Import these').waitFor();
    const lines = await this.page.locator('.effects li').allInnerTexts();
    await this.button('Import these').click();
    await expect(this.toasts.last()).toHaveText('Your save has been imported.');
    return lines;
  }

  /** A room on the castle's map. It may be out of view until it has the focus. */
  room(id: string) {
    return this.page.locator(`[data-room="${id}"]`);
  }

  /** Enters a room by the castle's map, and by its panel if it has one. */
  async enterByMap(id: string) {
    await this.visit('map');
    const hasPanel = await this.room(id).getAttribute('aria-haspopup');
    await this.room(id).press('Enter');
    if (hasPanel) await this.button('Enter').click();
    await this.shows({ level: id });
  }

  /** Checks on the castle's map that a room counts as solved. */
  async hasSolved(id: string) {
    await this.visit('map');
    await expect(this.button(new RegExp(`^${id},.* solved`))).toBeVisible();
  }

  /** As the browser's own setting does. The usual size is 16. */
  async setTextSize(standard: number) {
    const browser = await this.page.context().newCDPSession(this.page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard } });
  }

  async newTab() {
    return new Game(await this.page.context().newPage());
  }
}
