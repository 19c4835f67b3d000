import { landingKey } from '../../../sim/castle/crossings';
import { type Piece, POWER } from '../../../sim/castle/things';
import { type CastleState, type Departure, ropesInto } from '../../../sim/castle/visits';
import { findAll } from '../../../sim/grid';
import type { CastleLevel } from '../game';
import { type Castle, ropeHomes } from '../links';

/** A castle's state in a character for each landing and rope that matters, so that it is its own key. */
export type Packed = string;

/** Places in a packed state, with what each becomes. */
export type Changes = readonly (readonly [place: number, value: string])[];

const EMPTY = '0';
const ACTIVE = '1';

export function changed(packed: Packed, changes: Changes): Packed {
  let result = packed;
  for (const [place, value] of changes) {
    if (result[place] !== value) result = result.slice(0, place) + value + result.slice(place + 1);
  }
  return result;
}

/** The rooms, landings and ropes that can make a difference in one room, however many visits away. */
export class Influence {
  readonly rooms: Set<string>;
  /** For each of those rooms, the places in a packed state that it can tell. */
  private readonly inputs = new Map<string, number[]>();
  private readonly landings: string[] = [];
  private readonly ropes: string[] = [];
  private readonly pieces: string[] = [];

  /** A landing or rope for which `counts` is false is always empty or slack. */
  constructor(castle: Castle, room: string, counts: (kind: 'landing' | 'rope', name: string) => boolean) {
    const homes = ropeHomes(castle);
    const landingsOf = (id: string, level: CastleLevel) =>
      findAll(level, 'landing')
        .map(({ thing }) => landingKey(id, thing.id))
        .filter((key) => counts('landing', key));
    const ropesOf = (level: CastleLevel) => ropesInto(level).filter((rope) => counts('rope', rope));
    // Stairs to a room's own start are no better than the map.
    const links = [...castle].flatMap(([from, level]) =>
      findAll(level, 'hole', 'stairs-down', 'stairs-up')
        .filter(({ thing }) =>
          thing.kind === 'hole' ? counts('landing', landingKey(thing.to, thing.landing)) : thing.spawn !== undefined,
        )
        .map(({ thing }) => ({ from, to: thing.to })),
    );

    this.rooms = new Set([room]);
    const read = new Map<string, { landings: string[]; ropes: string[] }>();
    for (const id of this.rooms) {
      const level = castle.get(id) as CastleLevel;
      const own = { landings: landingsOf(id, level), ropes: ropesOf(level) };
      read.set(id, own);
      this.landings.push(...own.landings);
      this.ropes.push(...own.ropes.filter((rope) => !this.ropes.includes(rope)));
      for (const rope of own.ropes) this.rooms.add(homes.get(rope) ?? id);
      for (const { from, to } of links) if (to === id) this.rooms.add(from);
    }
    for (const [id, { landings, ropes }] of read) {
      this.inputs.set(id, [
        ...landings.map((key) => this.landings.indexOf(key)),
        ...ropes.map((rope) => this.placeOfRope(rope)),
      ]);
    }
  }

  pack({ landings, ropes }: CastleState): Packed {
    const blank = EMPTY.repeat(this.landings.length + this.ropes.length);
    return changed(
      blank,
      this.changesBy({ dropped: landings, ropes: Object.fromEntries(ropes.map((rope) => [rope, true])) }),
    );
  }

  unpack(packed: Packed): CastleState {
    const landings = this.landings.flatMap((key, place) =>
      packed[place] === EMPTY ? [] : [[key, JSON.parse(this.pieces[packed.charCodeAt(place) - ACTIVE.charCodeAt(0)])]],
    );
    const ropes = this.ropes.filter((rope) => packed[this.placeOfRope(rope)] === ACTIVE);
    return { landings: Object.fromEntries(landings), ropes: ropes.sort(), treasures: [] };
  }

  /** The part of a packed state that a room can tell. */
  seenFrom(room: string, packed: Packed): string {
    let seen = '';
    for (const place of this.inputs.get(room) ?? []) seen += packed[place];
    return seen;
  }

  changesBy({ dropped, ropes }: Departure): Changes {
    return [
      ...this.landings.flatMap((key, place) => (dropped[key] ? [[place, this.letterFor(dropped[key])] as const] : [])),
      ...this.ropes
        .filter((rope) => rope in ropes)
        .map((rope) => [this.placeOfRope(rope), ropes[rope] ? ACTIVE : EMPTY] as const),
    ];
  }

  /** What a reset does, and what starting the reactor does. */
  get reset(): Changes {
    const ropes = this.ropes.filter((rope) => rope !== POWER).map((rope) => this.placeOfRope(rope));
    return [...this.landings.keys(), ...ropes].map((place) => [place, EMPTY]);
  }

  get power(): Changes {
    return this.changesBy({ dropped: {}, ropes: { [POWER]: true } });
  }

  private placeOfRope(rope: string) {
    return this.landings.length + this.ropes.indexOf(rope);
  }

  private letterFor(piece: Piece) {
    const text = JSON.stringify(piece);
    if (!this.pieces.includes(text)) this.pieces.push(text);
    return String.fromCharCode(ACTIVE.charCodeAt(0) + this.pieces.indexOf(text));
  }
}
