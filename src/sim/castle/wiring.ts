import { findAll, type Point } from '../grid';
import { GATES, isRope, type Opens, type PieceKind, type RoomPlan } from './things';

interface Wired {
  readonly cell: number;
  readonly group: number;
}

export interface Cauldron extends Wired {
  /** For each kind it wants, how many, and the offset of the byte that counts those swallowed. */
  readonly wants: readonly { readonly kind: PieceKind; readonly count: number; readonly byte: number }[];
}

/** A room's signal sources and gates, in reading order, with their groups numbered. */
export class Wiring {
  readonly plates: readonly (Wired & { readonly heavy: boolean; readonly byte: number })[];
  readonly sockets: readonly (Wired & { readonly byte: number })[];
  readonly triggers: readonly (Wired & { readonly wants: string })[];
  readonly bells: readonly Wired[];
  readonly cauldrons: readonly Cauldron[];
  readonly gates: readonly (Wired & { readonly opens: Opens })[];
  /** The name of each group, and whether another room holds it active. */
  readonly groups: readonly (string | undefined)[];
  readonly pulled: Uint8Array;
  /** Scratch space for one tick: which groups are active. */
  readonly active: Uint8Array;
  /** The offset after the last byte of state that the wiring claimed. */
  readonly end: number;

  constructor(plan: RoomPlan, cellAt: (at: Point) => number, firstByte: number, ropes: readonly string[] = []) {
    const groups = new Map<string | undefined, number>();
    let byte = firstByte;
    const wire = (at: Point, name: string | undefined): Wired => {
      const group = groups.get(name) ?? groups.size;
      groups.set(name, group);
      return { cell: cellAt(at), group };
    };
    const { inert } = plan;
    const plates = findAll(plan, 'plate').filter(
      ({ thing }) => inert !== 'plate' && !(inert === 'heavy-plate' && thing.heavy),
    );
    this.plates = plates.map(({ thing, at }) => {
      const { cell, group } = wire(at, thing.group);
      return { cell, group, heavy: thing.heavy === true, byte: byte++ };
    });
    const sockets = inert === 'socket' ? [] : findAll(plan, 'socket');
    this.sockets = sockets.map(({ thing, at }) => {
      const { cell, group } = wire(at, thing.group);
      return { cell, group, byte: byte++ };
    });
    this.triggers = findAll(plan, 'trigger').map(({ thing, at }) => ({ ...wire(at, thing.group), wants: thing.wants }));
    this.bells = findAll(plan, 'bell').map(({ thing, at }) => wire(at, thing.group));
    this.cauldrons = findAll(plan, 'cauldron').map(({ thing: { group, wants }, at }) => ({
      ...wire(at, group),
      wants: [...new Set(wants)].map((kind) => ({
        kind,
        count: wants.filter((wanted) => wanted === kind).length,
        byte: byte++,
      })),
    }));
    const gates = findAll(plan, ...GATES).filter(({ thing }) => !(inert === 'secret' && thing.kind === 'secret-door'));
    this.gates = gates.map(({ thing, at }) => {
      const { cell, group } = wire(at, thing.group);
      return { cell, group, opens: thing.opens ?? 'while-pressed' };
    });
    this.groups = [...groups.keys()];
    this.pulled = Uint8Array.from(this.groups, (name) => Number(isRope(name) && ropes.includes(name)));
    this.active = new Uint8Array(groups.size);
    this.end = byte;
  }
}
