import * as z from 'zod/mini';
import { InputError } from '../../formats/input-error';
import { movesField } from '../../formats/level-format';
import { check, isRecord, label, text, thing } from '../../formats/schema';
import { GATES, KEY_DOORS, OBJECTS, OPENS, type Piece, type Thing } from '../../sim/castle/things';
import { FACINGS, isOneOf, type Kinded } from '../../sim/grid';

const MOST_WANTS = 100;
export const PACKABLE = [...OBJECTS, 'ghost'];

const each = (kinds: readonly string[], schema: z.ZodMiniType) =>
  Object.fromEntries(kinds.map((kind) => [kind, schema]));

const name = z.optional(label);
const group = z.optional(label);
const facing = z.optional(z.enum(FACINGS));
const packing = { contents: z.optional(z.unknown()), drawOrder: z.optional(z.int()) };

export const CASTLE_KINDS: Record<string, z.ZodMiniType> = {
  ...each(['outside', 'wall', 'low-wall', 'water', ...KEY_DOORS], thing()),
  ...each(GATES, thing({ group, opens: z.optional(z.enum(OPENS)) })),
  hole: thing({ to: z.optional(label), landing: z.optional(label) }),
  coil: thing({ facing }),
  bell: thing({ group }),
  cauldron: thing({ group, wants: z.array(z.enum(OBJECTS)).check(z.maxLength(MOST_WANTS)) }),
  goal: thing(),
  plate: thing({ group, heavy: z.optional(z.boolean()) }),
  socket: thing({ group }),
  trigger: thing({ group, wants: label }),
  ...each(
    ['stairs-down', 'stairs-up'],
    thing({ to: z.optional(label), spawn: z.optional(label), ramp: z.optional(z.boolean()) }),
  ),
  landing: thing({ id: label }),
  treasure: thing({ id: label, title: z.optional(label), nudge: z.optional(text(1000)), solution: movesField }),
  spawn: thing({ id: label, facing }),
  ...each(OBJECTS, thing({ name, ...packing })),
  ...each(['heavy', 'ghost'], thing({ name })),
  ...each(['robot', 'tower'], thing()),
  book: thing({ name, ...packing, text: z.optional(text(4000)) }),
  player: thing({ facing }),
};

const chance = z.optional(z.number().check(z.gte(0)));
/** Format 1 said `weight` for `odds`. */
const draws = z.array(
  z
    .strictObject({ thing: z.unknown(), odds: chance, weight: chance })
    .check(
      z.refine(({ odds, weight }) => odds === undefined || weight === undefined, 'give "odds" or "weight", not both'),
    ),
);

export function readCastleThing(value: Kinded, place: string, read: (inner: unknown, place: string) => Kinded): Thing {
  const checked = check(CASTLE_KINDS[value.kind], value, place);
  if (!isRecord(checked) || checked.contents === undefined) return checked as Thing;
  const inside = `${place}.contents`;
  const readPiece = (inner: unknown) => {
    const piece = read(inner, inside);
    if (!isOneOf(PACKABLE, piece.kind)) throw new InputError(inside, `a ${piece.kind} does not fit in a ${value.kind}`);
    return piece as Piece;
  };
  const filling = Array.isArray(checked.contents)
    ? check(draws, checked.contents, inside).map(({ thing, weight, odds = weight }) => ({
        thing: readPiece(thing),
        ...(odds !== undefined && { odds }),
      }))
    : readPiece(checked.contents);
  return { ...(checked as unknown as Piece), contents: filling };
}
