import { expect } from '@playwright/test';
import { KEYS, whoIsSteered, withSwitches } from './game';
import type { Tab } from './tab';

export const BOARD = '.board[data-ready]';

type Watched = typeof window & { faults: string[] };

/** A player in any engine. `Game` can do more, but only under Playwright. */
export class Tourist {
  constructor(readonly tab: Tab) {}

  /** Waits for a page that has just loaded, and from then on notes its errors. */
  async arrive(selector: string) {
    await this.tab.evaluate(() => {
      const faults: string[] = [];
      (window as Watched).faults = faults;
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(`${reason}`));
      addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push(`Blocked ${blockedURI}`));
      console.error = (...parts) => faults.push(parts.join(' '));
      window.prompt = (question) => {
        faults.push(`Asked: ${question}`);
        return null;
      };
    });
    await this.sees(selector);
  }

  /** Waits until something is there, and says these words. Fails if anything has gone wrong on the way. */
  async sees(selector: string, words = '') {
    const look = () =>
      this.tab.evaluate(
        ([selector, words]) =>
          (window as Watched).faults.join('\n') ||
          [...document.querySelectorAll(selector)].some(({ textContent }) => textContent.includes(words)),
        [selector, words],
      );
    await expect.poll(look, { message: `${selector} ${words}`, intervals: [50, 100, 200] }).not.toBe(false);
    expect(await look(), 'errors in the page').toBe(true);
  }

  async visit(address: string, selector: string, words?: string) {
    await this.tab.evaluate((address) => {
      document.querySelector('main')?.setAttribute('data-left', '');
      location.hash = `#/${address}`;
    }, address);
    await this.sees('main:not([data-left], .loading)');
    await this.sees(selector, words);
  }

  /** Clicks the button, link or label with this name, in the open dialog if there is one. */
  click(name: string) {
    const isControl = 'self::button or self::a or self::label';
    const isReachable = 'ancestor::dialog[@open] or not(//dialog[@open])';
    return this.tab.click(`//*[${isControl}][${isReachable}][normalize-space()="${name}" or @aria-label="${name}"]`);
  }

  async play(letters: string) {
    const steering = await this.tab.evaluate(whoIsSteered, undefined);
    for (const letter of withSwitches(letters, steering)) await this.tab.press(KEYS[letter]);
  }

  /** Clicks a button that copies something, and finds out what by pasting it. */
  async copy(button: string) {
    await this.click(button);
    await this.sees('.toast', 'copied');
    await this.tab.evaluate(() => {
      const field = Object.assign(document.createElement('textarea'), { id: 'pasted' });
      field.oninput = () => field.setAttribute('data-filled', '');
      (document.querySelector('dialog[open]') ?? document.body).appendChild(field).focus();
    });
    await this.tab.paste();
    await this.sees('#pasted[data-filled]');
    return this.tab.evaluate(() => {
      const field = document.getElementById('pasted') as HTMLTextAreaElement;
      field.remove();
      // The notice would otherwise lie over a later screen's buttons for some seconds.
      document.querySelector<HTMLElement>('.toast [aria-label=Dismiss]')?.click();
      return field.value;
    });
  }

  /** Waits until the canvas holds a picture, of a hundred colours or more. */
  async seesPainting() {
    await this.sees('canvas');
    const colours = () =>
      this.tab.evaluate(() => {
        const canvas = document.querySelector('canvas') as HTMLCanvasElement;
        const pixels = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data;
        return new Set(pixels && new Uint32Array(pixels.buffer)).size;
      });
    await expect.poll(colours, 'the board is drawn').toBeGreaterThan(100);
  }
}
