/** The words and buttons on a screen that run out of the window, or out of what holds them. It runs in the page. */
export function findCutOff(): string[] {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const SLACK = 2;

  function isCut(box: DOMRect, holder: Element | null, isScrolled = false): boolean {
    const { left, right, top, bottom } = holder?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight);
    const style = holder && getComputedStyle(holder);
    const scrolls = isScrolled || style?.overflowY === 'auto';
    const holds = style?.overflowX !== 'visible' || holder?.matches('.button, .chip, .card, .remark, .heading');
    // A line's box is taller than its letters.
    const spare = Math.min(box.height / 5, 4);
    const isOut =
      box.left < left - SLACK ||
      box.right > right + SLACK ||
      (!scrolls && (box.top < top - spare || box.bottom > bottom + spare));
    return (holds && isOut) || (holder !== null && isCut(box, holder.parentElement, scrolls));
  }

  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen, .panel h2, kbd, option');
  const cut = [...scope.querySelectorAll('.button')]
    .filter((button) => isShown(button) && isCut(button.getBoundingClientRect(), button.parentElement))
    .map((button) => `the button ${button.ariaLabel ?? button.textContent}`);
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text?.parentElement; text = texts.nextNode()) {
    const { parentElement, textContent } = text;
    const range = new Range();
    range.selectNode(text);
    if (textContent?.trim() && isShown(parentElement) && isCut(range.getBoundingClientRect(), parentElement))
      cut.push(textContent);
  }
  return cut;
}
