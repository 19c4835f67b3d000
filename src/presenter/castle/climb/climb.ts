import type { PieceType } from '../../../sim/castle/piece-types';
import type { PowerView, RoomView } from '../../../sim/castle/view';
import { findAll, samePoint } from '../../../sim/grid';
import { nodeAt, pointKey } from '../../kit';
import type { Lever } from '../doors';
import type { Scene } from '../scene';
import { Bolt, isOpposed, reachOf } from './bolt';
import { ClimbEffects } from './effects';
import { RobotSprite } from './robot-sprite';
import { socket } from './socket';
import { Steering } from './steering';
import { TowerSprite } from './tower-sprite';

/** What the climb adds to a scene. */
export class Climb {
  readonly effects: ClimbEffects;
  readonly steering: Steering;
  /** By `pointKey` their cell, or their coil's. */
  readonly sockets = new Map<string, Lever>();
  readonly bolts = new Map<string, Bolt>();
  readonly tower: TowerSprite | undefined;
  private latestRobot: RobotSprite | undefined;

  constructor(private readonly scene: Scene) {
    const { kit, fixtures } = scene;
    const { plan } = scene.room;
    scene.extension = this;
    this.effects = new ClimbEffects(kit);
    this.steering = new Steering(scene, this.effects, () => this.robot);
    for (const { at, thing } of findAll(plan, 'socket')) {
      const node = kit.ground.addChildAt(fixtures.flatAt(at), 0);
      this.sockets.set(pointKey(at), socket(kit, at, node, fixtures.emblemOf(thing.group)));
    }
    const underMarks = kit.air.addChildAt(nodeAt(kit.air, [0, 0]), 0);
    for (const { at, thing } of findAll(plan, 'coil')) {
      const { facing = 'down' } = thing;
      kit.draw(nodeAt(kit.standing, at), `coil-${facing}`);
      this.bolts.set(pointKey(at), new Bolt(kit, kit.ground, underMarks, at, facing, isOpposed(plan, at, facing)));
    }
    const cells = findAll(plan, 'tower');
    this.tower = cells.length > 0 ? new TowerSprite(kit, cells[0].at, Math.round(Math.sqrt(cells.length))) : undefined;
  }

  /** The robot, while it is in the room. */
  get robot() {
    return this.latestRobot?.root.parent ? this.latestRobot : undefined;
  }

  /** No state says which way it faces, so one that is drawn afresh faces as it last did. */
  createRobot(type: PieceType) {
    const facing = this.latestRobot?.facing ?? 'down';
    this.latestRobot = Object.assign(new RobotSprite(this.scene, type), { facing });
    return this.latestRobot;
  }

  show(view: RoomView) {
    const { tower, scene } = this;
    const plugged = view.pluggedSockets.map(pointKey);
    for (const [key, lever] of this.sockets) lever(Number(plugged.includes(key)));
    for (const arc of view.arcs) {
      const bolt = this.bolts.get(pointKey(arc.coil));
      if (bolt) bolt.reach = reachOf(arc);
      bolt?.draw();
    }
    const cells = view.pieces.filter(({ type }) => type.kind === 'tower');
    scene.hero.holdsTower = view.player.holding && cells.some(({ at }) => samePoint(at, scene.facedCell));
    if (tower) tower.at = cells[0]?.at ?? tower.at;
    const isAloft = scene.hero.holdsTower && !scene.hero.hasWon;
    if (isAloft) scene.hero.takeHold(tower);
    tower?.draw(Number(isAloft));
    this.reflect(view);
  }

  /** Gives the robot the face, and the steered one the marks, that suit a position. */
  reflect({ arcs, pluggedSockets, status }: PowerView) {
    const { robot, steering } = this;
    steering.isOver = status !== 'playing';
    steering.show();
    if (!robot) return;
    robot.isStuck = arcs.some(({ strikes }) => strikes === 'robot');
    robot.isPlugged = pluggedSockets.length > 0;
    robot.rest();
  }
}
