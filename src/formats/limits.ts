import { InputError } from './input-error';

/** Cells are numbered in 16 bits, which a side of 256 would overflow. */
export const MAX_SIDE = 255;
export const MAX_FILE_BYTES = 16_000_000;
export const MAX_LEVELS = 20_000;
export const MAX_ROOMS = 500;
/** In all the rooms of a pack. Short rows are padded, so a small file can ask for a great many. */
export const MAX_PACK_CELLS = 1_000_000;
export const LONGEST_TITLE = 200;
export const MAX_MOVES = 1_000_000;

export function refuseLargeFile(bytes: number, most = MAX_FILE_BYTES) {
  if (bytes > most) throw new InputError(`the file is larger than the limit of ${most / 1e6} MB`);
}

export function refuseLargeMap(width: number, height: number) {
  if (width > MAX_SIDE || height > MAX_SIDE) {
    throw new InputError('map', `${width}×${height} is past the limit of ${MAX_SIDE}×${MAX_SIDE} cells`);
  }
}
