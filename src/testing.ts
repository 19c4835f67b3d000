import fc from 'fast-check';

/** Checks a property on the same inputs every time. */
export const holds = (property, numRuns = 300) => fc.assert(property, { seed: 2027, numRuns });

/** The message of what `act` throws or rejects with. */
export async function complaint(act) {
  try {
    await act();
  } catch (error) {
    return error.message;
  }
  return 'no complaint';
}

export const PLENTY = { positions: 5e6, bytes: 5e8 };

/** A state as a key for a set. */
export const keyOf = (state: Uint8Array) => String.fromCharCode.apply(null, state);

export const flipRows = (rows: string[]) => rows.map((row) => [...row].reverse().join(''));
