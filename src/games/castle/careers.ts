import { hasPiece, pieceTypeAt } from '../../sim/castle/board';
import type { CastleEvent } from '../../sim/castle/events';
import { FIRST_CELL, type Room } from '../../sim/castle/room';
import type { PieceKind } from '../../sim/castle/things';
import type { Point } from '../../sim/grid';
import type { State } from '../../sim/puzzle';

/** What a piece can be used for. */
export type Role =
  | 'club'
  | 'ram'
  | 'link'
  | 'anvil'
  | 'ballast'
  | 'plug'
  | 'shield'
  | 'doorstop'
  | 'bridge'
  | 'key'
  | 'ingredient'
  | 'meal'
  | 'nut'
  | 'half-key';

/** All that happens to one piece in a run of moves. What comes out of a piece has a career of its own. */
export interface Career {
  readonly kind: PieceKind;
  /** The cells that it has been on. */
  readonly path: number[];
  /** The moves in which it was handled. A ghost's own steps are nobody's doing. */
  readonly turns: number[];
  /** In the order that it took them up. */
  readonly roles: Set<Role>;
  /** Whether it ends used up, or on a plate or socket: somewhere that it was meant to go. */
  hasArrived: boolean;
}

type Batch = readonly CastleEvent[];
type Moved = CastleEvent & { type: 'moved' };

const ENDINGS = { sank: 'bridge', 'key-consumed': 'key', cooked: 'ingredient', collected: 'meal' } as const;
const isBlow = ({ type }: CastleEvent) => type === 'smashed' || type === 'combined' || type === 'rang';

/** Follows the pieces of a room from cell to cell, by the events of each move. */
class Follower {
  readonly careers: Career[] = [];
  private readonly onCell = new Map<number, Career>();
  private held: Career | undefined;
  private turn = 0;

  constructor(
    private readonly room: Room,
    pieces: readonly (readonly [cell: number, kind: PieceKind])[],
  ) {
    const tower = pieces.find(([, kind]) => kind === 'tower');
    for (const piece of pieces) if (piece[1] !== 'tower' || piece === tower) this.begin(...piece);
  }

  follow(batch: Batch) {
    for (const event of batch) this.note(event, batch);
    this.turn++;
  }

  finish() {
    for (const career of this.creditSignals()) career.hasArrived = true;
  }

  private at(point: Point) {
    return this.onCell.get(this.room.cellAt(point));
  }

  private begin(cell: number, kind: PieceKind) {
    const career = { kind, path: [cell], turns: [], roles: new Set<Role>(), hasArrived: false };
    this.careers.push(career);
    this.onCell.set(cell, career);
  }

  private end(at: Point, role: Role) {
    const career = this.at(at);
    if (!career) return;
    career.roles.add(role);
    career.hasArrived = true;
    this.onCell.delete(this.room.cellAt(at));
  }

  private shift(from: Point, to: Point) {
    const career = this.at(from);
    if (!career) return undefined;
    this.onCell.delete(this.room.cellAt(from));
    this.onCell.set(this.room.cellAt(to), career);
    career.path.push(this.room.cellAt(to));
    if (career.kind !== 'ghost') career.turns.push(this.turn);
    return career;
  }

  /** Gives a role to whatever is on a plate or in a socket, and returns those. */
  private creditSignals() {
    const { plates, sockets } = this.room.wiring;
    const credit = (cell: number, role: Role, suits: (kind: PieceKind) => boolean) => {
      const career = this.onCell.get(cell);
      return career && suits(career.kind) && career.roles.add(role) ? [career] : [];
    };
    return [
      ...plates.flatMap(({ cell, heavy }) =>
        credit(cell, 'ballast', (kind) => (heavy ? kind === 'heavy' : kind !== 'ghost')),
      ),
      ...sockets.flatMap(({ cell }) => credit(cell, 'plug', (kind) => kind === 'robot')),
    ];
  }

  /** The source on this cell has let go, so a gate of its group stays open only for what is in it. */
  private creditDoorstops(at: Point) {
    const { plates, sockets, bells, gates } = this.room.wiring;
    const source = [...plates, ...sockets, ...bells].find(({ cell }) => cell === this.room.cellAt(at));
    for (const { cell, group } of gates) if (group === source?.group) this.onCell.get(cell)?.roles.add('doorstop');
  }

  private noteMove(event: Moved, batch: Batch) {
    const { what, from, to, why } = event;
    // A plate that is only crossed has done nothing. One that is held while a gate is passed has.
    if (this.room.groundKinds[this.room.cellAt(to)] === 'gate') this.creditSignals();
    if (what === 'player') return;
    const roles = this.shift(from, to)?.roles;
    const cell = this.room.cellAt(to);
    const drivesAnother = batch.some(
      (other) => other.type === 'moved' && other.what !== 'player' && this.room.cellAt(other.from) === cell,
    );
    if (drivesAnother) roles?.add(why === 'swing' ? 'club' : why === 'knock' ? 'link' : 'ram');
  }

  private note(event: CastleEvent, batch: Batch) {
    switch (event.type) {
      case 'moved':
        return this.noteMove(event, batch);
      case 'tower-moved':
        return this.shift(event.from, event.to);
      case 'grabbed':
        this.held = this.at(event.at);
        return;
      case 'swing-blocked': {
        if (!batch.some(isBlow)) return;
        this.held?.roles.add('club');
        this.at(event.at)?.roles.add('anvil');
        const struck = batch.flatMap((other) =>
          other.type === 'smashed' ? [other.at] : other.type === 'combined' ? [other.at, other.from] : [],
        );
        const spared = new Set(event.line.map((at) => this.at(at)));
        for (const at of struck) spared.delete(this.at(at));
        for (const career of spared) career?.roles.add('link');
        return;
      }
      case 'smashed':
        this.end(event.at, 'nut');
        return event.spilled && this.begin(this.room.cellAt(event.at), event.spilled.kind);
      case 'combined':
        this.end(event.from, 'half-key');
        this.end(event.at, 'half-key');
        return this.begin(this.room.cellAt(event.at), event.result.kind);
      case 'sank':
      case 'key-consumed':
      case 'cooked':
      case 'collected':
        return this.end(event.at, ENDINGS[event.type]);
      case 'arced':
        return this.at(event.end)?.roles.add('shield');
      case 'plate-released':
      case 'unplugged':
      case 'rang':
        return this.creditDoorstops(event.at);
    }
  }
}

/** The career of every piece that is in a room at `from`, or is made by the moves that gave these events. */
export function careersIn(room: Room, from: State, batches: readonly Batch[]): Career[] {
  const cells = [...room.points.keys()].filter((cell) => cell >= FIRST_CELL && hasPiece(from, cell));
  const follower = new Follower(
    room,
    cells.map((cell) => [cell, pieceTypeAt(room, from, cell).kind]),
  );
  for (const batch of batches) follower.follow(batch);
  follower.finish();
  return follower.careers;
}
