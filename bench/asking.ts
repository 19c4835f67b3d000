import type { Game } from '../e2e/support/game';

/** The game starts its solver a little after a room opens, which is before any player is stuck. */
export const SOLVER_AWAKE_MS = 3500;

export interface Hint {
  readonly ms: number;
  readonly words: string;
}

/** Leaves in `window.hint` the time from the next key to the frame that shows new words other than "Thinking…". */
const AWAIT_WORDS = `void (window.hint = new Promise((resolve) => {
  const message = document.querySelector('.message');
  const before = message.textContent;
  addEventListener('keydown', ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      const words = message.querySelector('.hint, .alarm')?.textContent;
      if (!words || words === before || words.startsWith('Thinking')) return;
      observer.disconnect();
      afterNextFrame(() => resolve({ ms: performance.now() - timeStamp, words }));
    });
    observer.observe(message, { subtree: true, childList: true, characterData: true });
  }, { capture: true, once: true });
}))`;

export async function askForHint(game: Game): Promise<Hint> {
  await game.page.evaluate(AWAIT_WORDS);
  await game.press('KeyH');
  return game.page.evaluate('window.hint');
}

export const isAnswer = ({ words }: Hint) => !/could not tell|search stopped|found no way/.test(words);
