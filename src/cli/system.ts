import { getSystemErrorMap } from 'node:util';
import { InputError } from '../formats/input-error';

/** The system's own words for an error, if it is one of the system's. */
export const systemReason = (error: unknown) =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];

/** Turns the system's refusal to read or write into an input error. */
export async function onDisk<Value>(act: Promise<Value>): Promise<Value> {
  try {
    return await act;
  } catch (error) {
    const reason = systemReason(error);
    throw reason ? new InputError(reason) : error;
  }
}
