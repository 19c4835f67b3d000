import { InputError } from '../../formats/input-error';

/** Expands `3#2(#-)` to `####-#-`, refusing before the result passes `longest`. */
export function expandRuns(text: string, longest: number): string {
  if (!/[\d()]/.test(text)) return text;
  const open: { before: string; times: number }[] = [];
  let expanded = '';
  let held = 0;
  const append = (piece: string, times: number) => {
    if (held + expanded.length + piece.length * times > longest)
      throw new InputError(`a run expands past the limit of ${longest}`);
    if (piece) expanded += piece.repeat(times);
  };
  for (const [, digits, symbol] of text.matchAll(/(\d*)(\D|$)/g)) {
    const times = digits ? Number(digits) : 1;
    if (symbol === '(') {
      open.push({ before: expanded, times });
      held += expanded.length;
      expanded = '';
    } else if (symbol === ')') {
      const group = open.pop();
      if (!group) throw new InputError('a bracket closes that was never opened');
      const inner = expanded;
      expanded = group.before;
      held -= expanded.length;
      append(inner, group.times);
    } else {
      append(symbol, times);
    }
  }
  if (open.length > 0) throw new InputError('a bracket is never closed');
  return expanded;
}
