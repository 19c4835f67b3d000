import type { Point } from '../sim/grid';

/** Something wrong with a level, on a cell if it has one. */
export interface Fault {
  readonly cause: string;
  readonly at?: Point;
}

export const describeFault = ({ cause, at }: Fault) => (at ? `cell [${at.join(', ')}]: ${cause}` : cause);

/** Bad input, as opposed to a bug. Its message is one line for the player: the place, then the cause. */
export class InputError extends Error {
  constructor(...parts: (string | undefined)[]) {
    super(parts.filter(Boolean).join(': '));
  }
}

/** Names `place` in front of any input error that `read` throws. */
export async function within<Value>(place: string, read: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(place, error.message) : error;
  }
}

const LONGEST_QUOTE = 40;

/** A value from the input, short and on one line. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
