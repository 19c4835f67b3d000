import { PIECES, type PieceKind } from './things';

/** Kinds of piece, as a bit for each. */
export type KindSet = number;

export const kindSetOf = (kinds: readonly PieceKind[]): KindSet =>
  kinds.reduce((set, kind) => set | (1 << PIECES.indexOf(kind)), 0);

export const hasAll = (set: KindSet, wanted: KindSet) => (wanted & ~set) === 0;
