import { Container, type Sprite } from 'pixi.js';
import { stairsBehind } from '../../sim/castle/passages';
import { COLOURS, isRope, KEY_DOORS, PIECES, type RoomPlan, type Thing, wayOn } from '../../sim/castle/things';
import type { RoomView } from '../../sim/castle/view';
import { hasKind, isOneOf, type Point, pointAt, samePoint, thingsAt } from '../../sim/grid';
import { CELL } from '../art';
import { nodeAt, pointKey } from '../kit';
import { bell, Cauldron, plate, treasure } from './devices';
import { gate, isInSideWall, keyDoor, type Lever, secretDoor } from './doors';
import { emblemsIn } from './emblems';
import type { CastleKit } from './kit';
import type { RoomLook } from './look';
import type { Neighbours } from './neighbours';
import { drawPassages, exitSprite } from './passages';
import type { Footing } from './piece-sprite';
import { layRopes, type Rope, ropeEmblem } from './ropes';

/** Everything that stays on its cell, by `pointKey` that cell. */
export class Fixtures {
  readonly doors = new Map<string, Lever>();
  readonly plates = new Map<string, Lever>();
  readonly bells = new Map<string, Lever>();
  readonly cauldrons = new Map<string, Cauldron>();
  /** By their ids. */
  readonly treasures = new Map<string, Lever>();
  /** By their groups. */
  readonly ropes: ReadonlyMap<string, Rope>;
  private readonly signs = new Container({ zIndex: Number.MAX_SAFE_INTEGER });
  private readonly bridges = new Map<string, Container>();
  private readonly markings = new Map<string, Container>();
  private readonly bridgeLayer: Container;
  private readonly emblems: ReadonlyMap<string | undefined, string>;

  constructor(
    private readonly kit: CastleKit,
    private readonly plan: RoomPlan,
    private readonly look: RoomLook,
    private readonly neighbours: Neighbours,
    private readonly onSecretDoor: (at: Point, open: boolean) => void,
  ) {
    this.emblems = emblemsIn(plan);
    this.bridgeLayer = nodeAt(kit.ground, [0, 0]);
    this.ropes = layRopes(kit, plan, neighbours, nodeAt(kit.ground, [0, 0]), this.signs);
    drawPassages(kit, plan, neighbours, this.signs);
    const layers = [kit.ground, kit.standing, kit.air];
    plan.cells.forEach((things, index) => {
      const firsts = layers.map(({ children }) => children.length);
      for (const thing of things) this.add(thing, pointAt(plan, index));
      // All keep close to their cell but a cauldron, whose labels may run to any length.
      const added = layers.flatMap(({ children }, layer) => children.slice(firsts[layer]));
      for (const node of added) node.cullable = !hasKind(things, 'cauldron');
    });
    kit.ground.addChild(this.signs);
    if (!look.revealAll) return;
    plan.cells.forEach((things, index) => {
      for (const thing of things) this.reveal(thing, pointAt(plan, index));
    });
  }

  show(view: RoomView) {
    const set = (levers: Map<string, Lever>, on: readonly Point[]) => {
      const keys = new Set(on.map(pointKey));
      for (const [key, lever] of levers) lever(Number(keys.has(key)));
    };
    set(this.doors, view.openDoors);
    set(this.plates, view.pressedPlates);
    set(this.bells, view.ringingBells);
    for (const [id, lever] of this.treasures) lever(Number(!view.found.includes(id)));
    for (const [name, rope] of this.ropes) {
      rope.isTaut = view.ropes.includes(name);
      rope.draw();
    }
    for (const { at, stillWants } of view.cauldrons) {
      const cauldron = this.cauldrons.get(pointKey(at));
      if (cauldron) cauldron.wants = stillWants;
      cauldron?.redraw();
    }
    this.bridges.clear();
    this.bridgeLayer.removeChildren();
    for (const at of view.bridges) this.bridge(at);
  }

  bridge(at: Point): Sprite {
    const node = nodeAt(this.bridgeLayer, at);
    node.cullable = true;
    this.bridges.set(pointKey(at), node);
    return this.kit.draw(node, 'bridge');
  }

  hasSignOn(at: Point) {
    return this.signs.children.some(({ x, y }) => samePoint([Math.floor(x / CELL), Math.floor(y / CELL)], at));
  }

  footing(at: Point): Footing {
    const things = thingsAt(this.plan, at);
    if (this.bridges.has(pointKey(at))) return 'floor';
    return (['low-wall', 'water', 'goal'] as const).find((kind) => hasKind(things, kind)) ?? 'floor';
  }

  emblemOf(group: string | undefined): string {
    return isRope(group) ? ropeEmblem(group, this.neighbours) : (this.emblems.get(group) ?? '0');
  }

  /** A node for something that lies flat, on the floor or on top of a low wall. */
  flatAt(at: Point): Container {
    if (this.footing(at) !== 'low-wall') return nodeAt(this.kit.ground, at);
    const node = nodeAt(this.kit.ground, [at[0] + 0.08, at[1] + 0.03]);
    node.scale.set(0.84, 0.68);
    return node;
  }

  private add(thing: Thing, at: Point) {
    const { kit, plan } = this;
    const key = pointKey(at);
    if (isOneOf(KEY_DOORS, thing.kind)) {
      this.doors.set(key, keyDoor(kit, at, COLOURS[KEY_DOORS.indexOf(thing.kind)], isInSideWall(plan, at)));
    } else if (thing.kind === 'gate') {
      const { opens = 'while-pressed', group } = thing;
      this.doors.set(key, gate(kit, at, opens, this.emblemOf(group), isInSideWall(plan, at)));
    } else if (thing.kind === 'secret-door') {
      this.doors.set(key, this.secretWay(at));
    } else if (thing.kind === 'plate') {
      this.plates.set(key, plate(kit, at, this.flatAt(at), this.emblemOf(thing.group), thing.heavy === true));
    } else if (thing.kind === 'trigger' && isRope(thing.group)) {
      // Nobody could guess from another room what a hidden one wants.
      const node = this.flatAt(at);
      kit.draw(node, 'slab');
      if (isOneOf(PIECES, thing.wants)) kit.drawIcon(node, thing.wants, 50, 52, 0.62).alpha = 0.6;
      kit.draw(node, `emblem-${this.emblemOf(thing.group)}`, 82, 20, 0.7);
    } else if (thing.kind === 'bell') {
      this.bells.set(key, bell(kit, at, this.emblemOf(thing.group)));
    } else if (thing.kind === 'cauldron') {
      this.cauldrons.set(key, new Cauldron(kit, at, this.emblemOf(thing.group)));
    } else if (thing.kind === 'landing') {
      const node = this.flatAt(at);
      if (!hasKind(thingsAt(plan, at), 'water', 'plate')) kit.draw(node, 'straw');
      kit.draw(node, 'landing');
    } else if (thing.kind === 'treasure') {
      this.treasures.set(thing.id, treasure(kit, this.flatAt(at), thing.id));
    } else if (thing.kind === 'goal') {
      kit.draw(this.flatAt(at), 'goal');
    } else if (thing.kind === 'stairs-down' || thing.kind === 'stairs-up') {
      const node = this.flatAt(at);
      this.markings.set(key, node);
      if (!thing.ramp) kit.draw(node, exitSprite(plan, thing.kind));
      if (thing.kind === wayOn(plan) && this.look.hardRooms?.includes(thing.to ?? '')) kit.draw(node, 'hard-way');
    }
  }

  /** A secret door, and the wall over its stairs, which sinks with it. */
  private secretWay(door: Point): Lever {
    const cells = [door, ...(this.look.revealAll ? [] : stairsBehind(this.plan, door))];
    const blocks = cells.map((at) =>
      secretDoor(this.kit, at, (open) => {
        this.onSecretDoor(at, open);
        const stairs = this.markings.get(pointKey(at));
        if (stairs) stairs.visible = open;
      }),
    );
    return (open) => {
      for (const block of blocks) block(open);
    };
  }

  /** Marks what only the editor shows. */
  private reveal(thing: Thing, at: Point) {
    if (thing.kind !== 'trigger' && thing.kind !== 'secret-door' && thing.kind !== 'spawn') return;
    const node = nodeAt(this.kit.ground, at);
    this.kit.draw(node, thing.kind);
    if (thing.kind !== 'spawn') this.kit.draw(node, `emblem-${this.emblemOf(thing.group)}`, 80, 20, 0.7);
  }
}
