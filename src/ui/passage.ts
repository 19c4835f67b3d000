// Carries the eye from one screen to the next. Only pictures move: the new screen takes input from its first moment.
import { loadLevel } from '../games/campaign-levels';
import type { Level } from '../games/game';
import { CAMPAIGNS } from '../games/registry';
import { pointAt } from '../sim/grid';
import { settingsOf } from '../store/settings';
import type { Store } from '../store/store';

const TIMING = { duration: 420, easing: 'cubic-bezier(.4, 0, .2, 1)', fill: 'forwards' } as const;
/** After this, a board that has not come is no longer waited for. */
const PATIENCE_MS = 1500;

let finish = () => {};

/**
 * Keeps `picture` where `frame` is until the next board is ready. Then the picture moves off by `moveFor`, a transform
 * of the window, and brings the board in with it.
 */
export function passOn(picture: HTMLElement, frame: Element, moveFor: (board: HTMLElement) => Promise<DOMMatrix>) {
  finish();
  const { x, y, width, height } = frame.getBoundingClientRect();
  picture.className = 'passing';
  picture.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;transform-origin:${-x}px ${-y}px`;
  const surround = document.querySelector('.surround')?.cloneNode(true) as Element;
  const oldBoard = frame.closest('.board');
  const passage = new AbortController();
  let arrival: Animation | undefined;
  const watcher = new MutationObserver(async () => {
    const board = document.querySelector<HTMLElement>('.board[data-ready]');
    if (!board || board === oldBoard) return;
    watcher.disconnect();
    const move = await moveFor(board);
    // The canvas takes its place in the board's first frame.
    await new Promise(requestAnimationFrame);
    if (passage.signal.aborted) return;
    clearTimeout(timer);
    const canvas = board.querySelector('canvas') ?? board;
    const { x, y } = canvas.getBoundingClientRect();
    const transformOrigin = `${-x}px ${-y}px`;
    arrival = canvas.animate(
      { transform: [`${move.inverse()}`, 'none'], transformOrigin: [transformOrigin, transformOrigin] },
      TIMING,
    );
    picture.animate({ transform: ['none', `${move}`], opacity: [1, 1, 0] }, TIMING).onfinish = finish;
  });
  finish = () => {
    passage.abort();
    watcher.disconnect();
    clearTimeout(timer);
    arrival?.cancel();
    picture.remove();
    surround.remove();
  };
  const timer = setTimeout(finish, PATIENCE_MS);
  watcher.observe(document.body, { subtree: true, attributeFilter: ['data-ready'] });
  // A press must land on the cell where that will be.
  addEventListener('pointerdown', finish, { capture: true, signal: passage.signal });
  document.body.prepend(surround);
  document.body.append(picture);
}

/** Which side of a level its stairs to another are on, as a step. */
function sideOf(level: Level, to: string) {
  const index = level.cells.findIndex((things) => things.some((thing) => 'to' in thing && thing.to === to));
  if (index < 0) return undefined;
  const [x, y] = pointAt(level, index);
  const [across, down] = [(x + 0.5) / level.width - 0.5, (y + 0.5) / level.height - 0.5];
  return Math.abs(across) > Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)];
}

/** Going from one level to another that stairs join it to, the view travels the way of those stairs. */
export const travelByStairs = (store: Store) =>
  store.subscribe((state, before) => {
    if (state.route === before.route) return;
    const [[game, to], [oldGame, from]] = [state, before].map(({ route }) => route.address.split('/'));
    const campaign = CAMPAIGNS.find((each) => each.game === game && game === oldGame);
    const board = document.querySelector('.board[data-ready]');
    const canvas = board?.querySelector('canvas');
    // From a map to a level, the passage is the map's to begin.
    if (from || !to) finish();
    if (!campaign || !board || !canvas || !to || to === from || settingsOf(state).reducedMotion) return;
    const picture = canvas.cloneNode() as HTMLCanvasElement;
    picture.getContext('2d')?.drawImage(canvas, 0, 0);
    passOn(picture, canvas, async ({ clientWidth, clientHeight }) => {
      const [old, next] = await Promise.all([from, to].map((id) => loadLevel(campaign, id)));
      const [across, down] = sideOf(old, to) ?? sideOf(next, from)?.map((step) => -step) ?? [0, 0];
      return new DOMMatrix().translate(-across * clientWidth, -down * clientHeight);
    });
  });
