import type { Point } from '../sim/grid';

/** Something wrong with a level. It stays in parts until it is shown, since the editor and the command line word it apart. */
export interface Fault {
  readonly cause: string;
  /** The field of the file, or the cell, that it is in. */
  readonly field?: string;
  readonly at?: Point;
  /** The kind of thing that the cause is said of. */
  readonly kind?: string;
}

/** What is wrong, without where. `nameOf` says what to call a kind. */
export const causeOfFault = ({ cause, kind }: Fault, nameOf = (name: string) => name) =>
  kind ? `this ${nameOf(kind)} ${cause}` : cause;

export const describeFault = (fault: Fault) =>
  [fault.field, fault.at && `cell [${fault.at.join(', ')}]`, causeOfFault(fault)].filter(Boolean).join(': ');

/** Bad input, as opposed to a bug. Its message is one line for the player: the place, then the cause. */
export class InputError extends Error {
  /** The data that it was found in, if the editor can open that. */
  declare mendable?: Record<string, unknown>;

  constructor(...parts: (string | undefined)[]) {
    super(parts.filter(Boolean).join(': '));
  }
}

/** Names `place` in front of any input error that `read` throws. */
export async function within<Value>(place: string, read: () => Value | Promise<Value>): Promise<Value> {
  try {
    return await read();
  } catch (error) {
    throw error instanceof InputError ? Object.assign(new InputError(place, error.message), error) : error;
  }
}

/** Marks any input error that `use` throws as one that can be mended in this data. */
export async function orMending<Value>(
  data: Record<string, unknown>,
  use: () => Value | Promise<Value>,
): Promise<Value> {
  try {
    return await use();
  } catch (error) {
    throw error instanceof InputError ? Object.assign(error, { mendable: data }) : error;
  }
}

/** What `read` gives, or the input error that it throws. */
export function orInputError<Value>(read: () => Value): Value | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

const LONGEST_QUOTE = 40;

/** A value from the input, short and on one line. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
