import type { Container } from 'pixi.js';
import type { PieceType } from '../../sim/castle/piece-types';
import type { Room } from '../../sim/castle/room';
import { cargoFor, exitTaken } from '../../sim/castle/stairs';
import { PIECES, type Piece as PlannedPiece } from '../../sim/castle/things';
import { previewSwings, type RoomView, viewRoom } from '../../sim/castle/view';
import { findAll, type Point, samePoint } from '../../sim/grid';
import { isOver, type State } from '../../sim/puzzle';
import { CELL } from '../art';
import { nodeAt, offsetOf, pointKey, shifted } from '../kit';
import { CastleEffects } from './effects';
import { Fixtures } from './fixtures';
import { Guides } from './guides';
import { Hero } from './hero';
import type { CastleKit } from './kit';
import type { RoomLook } from './look';
import { type Neighbours, NO_NEIGHBOURS } from './neighbours';
import { type Perch, PieceSprite } from './piece-sprite';

/** How many wrappings deep its contents are left to chance, or infinity if they never are. */
function depthOfChance({ contents }: PlannedPiece): number {
  if (!contents) return Number.POSITIVE_INFINITY;
  if ('kind' in contents) return 1 + depthOfChance(contents);
  return contents.length === 1 ? 1 + depthOfChance(contents[0].thing) : 0;
}

/** Draws what only some rooms have: the robot, sockets, arcs and the tower. */
interface Extension {
  createRobot(type: PieceType): PieceSprite;
  show(view: RoomView): void;
}

/** Everything in a room that a move can change, and where each piece will be once all motion has ended. */
export class Scene {
  readonly hero: Hero;
  readonly fixtures: Fixtures;
  readonly effects: CastleEffects;
  readonly guides: Guides;
  readonly neighbours: Neighbours;
  /** Holds glimpses of the room below. They outlast the next move, but not an undo. */
  readonly glimpses: Container;
  extension: Extension | undefined;
  /** By `pointKey` their cell. The tower is not among them. */
  private pieces = new Map<string, PieceSprite>();
  /** Piece types whose contents were left to chance, which a label must not give away. */
  private readonly mysteries = new Set<PieceType | undefined>();

  constructor(
    readonly kit: CastleKit,
    readonly room: Room,
    private readonly look: RoomLook,
    onSecretDoor: (at: Point, open: boolean) => void,
  ) {
    this.neighbours = look.neighbours ?? NO_NEIGHBOURS;
    this.fixtures = new Fixtures(kit, room.plan, look, this.neighbours, onSecretDoor);
    this.hero = new Hero(kit, kit.standing);
    this.hero.root.visible = !look.hidePlayer;
    this.effects = new CastleEffects(kit);
    this.guides = new Guides(kit);
    this.glimpses = nodeAt(kit.air, [0, 0], room.plan.height * CELL);
    let drawn: RoomView | undefined;
    for (const { at, thing } of findAll(room.plan, ...PIECES)) {
      const depth = depthOfChance(thing);
      if (!Number.isFinite(depth)) continue;
      drawn ??= viewRoom(room, room.drawn);
      let type = drawn.pieces.find((piece) => samePoint(piece.at, at))?.type;
      for (let level = 0; level < depth; level++) type = type?.contents;
      this.mysteries.add(type);
    }
  }

  show(state: State) {
    const { hero } = this;
    const view = viewRoom(this.room, state);
    this.fixtures.show(view);
    this.fadeCarrier(1);
    this.glimpses.removeChildren();

    const old = this.pieces;
    this.pieces = new Map();
    for (const { type, at } of view.pieces) {
      if (type.kind === 'tower') continue;
      const kept = old.get(pointKey(at));
      if (kept?.type === type) old.delete(pointKey(at));
      this.put(kept?.type === type ? kept : this.create(type), at);
    }
    for (const piece of old.values()) piece.remove();

    hero.at = view.player.at;
    if (!this.look.keepsFacing) hero.facing = view.player.facing;
    hero.held = view.player.holding ? this.pieceAt(this.facedCell) : undefined;
    hero.hasWon = view.status === 'won';
    hero.takeHold(hero.hasWon ? undefined : hero.held);
    this.extension?.show(view);
    for (const { at } of view.pieces) this.settle(at);
    hero.rest();
    this.showGuides(state);
    if (this.hasLeftWithCargo(state)) this.fadeCarrier(0);
  }

  private hasLeftWithCargo(state: State) {
    const { room } = this;
    const exit = exitTaken(room, state);
    return isOver(state) && cargoFor(room, state, exit) && !this.neighbours.isBarred(room.stairs[exit]?.to);
  }

  /** Fades him together with what he holds. */
  fadeCarrier(alpha: number) {
    const { held } = this.hero;
    this.hero.fade(alpha);
    if (held) held.root.alpha = alpha;
  }

  showGuides(state: State) {
    this.guides.show(this.hero.at, isOver(state) ? [] : previewSwings(this.room, state));
  }

  get facedCell(): Point {
    return shifted(this.hero.at, offsetOf(this.hero.facing), 1);
  }

  create(type: PieceType): PieceSprite {
    if (type.kind === 'robot' && this.extension) return this.extension.createRobot(type);
    return new PieceSprite(this.kit, type, this.contentsOf(type));
  }

  private contentsOf(type: PieceType): string[] {
    if (this.mysteries.has(type)) return ['mystery'];
    return type.contents ? [type.contents.kind, ...this.contentsOf(type.contents)] : [];
  }

  pieceAt(at: Point): PieceSprite | undefined {
    return this.pieces.get(pointKey(at));
  }

  put(piece: PieceSprite, at: Point) {
    this.pieces.set(pointKey(at), piece);
  }

  /** Takes a piece off the map. It stays on show until it is removed. */
  take(at: Point): PieceSprite | undefined {
    const piece = this.pieceAt(at);
    this.pieces.delete(pointKey(at));
    return piece;
  }

  perchOf(piece: PieceSprite, at: Point): Perch {
    const { held, hasWon, facing } = this.hero;
    return piece.perchOn(at, this.fixtures.footing(at), piece === held && !hasWon ? facing : undefined);
  }

  /** Draws the piece on a cell at rest. */
  settle(at: Point, piece = this.pieceAt(at)) {
    piece?.standOn(this.fixtures.footing(at));
    piece?.moveTo(this.perchOf(piece, at));
  }
}
