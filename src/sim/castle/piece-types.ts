import { isOneOf } from '../grid';
import type { Random } from '../random';
import { FOODS, type Piece, type PieceKind } from './things';

/** Pieces of one type are interchangeable, so a cell stores only a type's id. */
export interface PieceType {
  readonly id: number;
  readonly kind: PieceKind;
  readonly name: string | undefined;
  readonly text: string | undefined;
  readonly contents: PieceType | undefined;
}

/** An id has seven bits, and zero is an empty cell. */
export const MAX_PIECE_TYPES = 127;

export const OBJECT = 1;
export const LIGHT = 2;
export const HEAVY = 4;
export const FOOD = 8;
export const GHOST = 16;
export const ROBOT = 32;
export const TOWER = 64;

/** These answer to their kind, unless they are given another name. */
const NAMED_KINDS: readonly PieceKind[] = ['duck', 'ghost', 'robot'];

export function traitsOf(kind: PieceKind): number {
  if (kind === 'ghost') return GHOST;
  if (kind === 'tower') return TOWER;
  if (kind === 'robot') return OBJECT | LIGHT | ROBOT;
  if (kind === 'heavy') return OBJECT | HEAVY;
  return OBJECT | LIGHT | (isOneOf(FOODS, kind) ? FOOD : 0);
}

/** Pieces, given in reading order, in the order that they draw their contents. */
export const inDrawOrder = <Item extends { readonly thing: Pick<Piece, 'drawOrder'> }>(pieces: readonly Item[]) =>
  pieces.toSorted((a, b) => (a.thing.drawOrder ?? Number.MAX_VALUE) - (b.thing.drawOrder ?? Number.MAX_VALUE));

function drawContents({ contents }: Piece, random: Random): Piece | undefined {
  if (!contents || 'kind' in contents) return contents;
  let ticket = random() * contents.reduce((sum, { odds = 1 }) => sum + odds, 0);
  for (const { thing, odds = 1 } of contents) {
    ticket -= odds;
    if (ticket < 0) return thing;
  }
  return undefined;
}

/** A piece as it leaves its room: its contents stay as they were drawn there. */
export const pieceOf = ({ kind, name, text, contents }: PieceType): Piece => ({
  kind,
  ...(name !== undefined && { name }),
  ...(text !== undefined && { text }),
  ...(contents && { contents: pieceOf(contents) }),
});

/** Collects the piece types of a room. Contents are drawn here, once, so that no later step needs chance. */
export class PieceTypes {
  private readonly known = new Map<string, PieceType>();

  constructor(
    private readonly random: Random,
    private readonly isLeftOut: (piece: Piece) => boolean,
  ) {}

  get all(): PieceType[] {
    return [...this.known.values()];
  }

  /** The type of a piece as the room holds it, if it holds it at all. */
  place(piece: Piece): PieceType | undefined {
    return this.isLeftOut(piece) ? undefined : this.add(piece);
  }

  add(piece: Piece): PieceType {
    const { kind, text } = piece;
    const name = piece.name ?? (NAMED_KINDS.includes(kind) ? kind : undefined);
    const inside = drawContents(piece, this.random);
    const contents = inside && this.place(inside);
    const key = JSON.stringify([kind, name, text, contents?.id]);
    const type = this.known.get(key) ?? { id: this.known.size + 1, kind, name, text, contents };
    this.known.set(key, type);
    return type;
  }
}
