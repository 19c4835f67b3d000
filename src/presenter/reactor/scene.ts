import { type Point, samePoint } from '../../sim/grid';
import type { State } from '../../sim/puzzle';
import type { Plant } from '../../sim/reactor/plant';
import { NETWORKS } from '../../sim/reactor/things';
import { type PlantView, viewPlant } from '../../sim/reactor/view';
import type { Kit } from '../kit';
import type { Look } from '../view';
import { ReactorEffects } from './effects';
import { Machines } from './machines';
import { Pipes } from './pipes';
import { Robot } from './robot';
import { Spills } from './spills';

const ENDINGS = { won: 'cheer', lost: 'fried' } as const;

/** Everything in a level that a move can change. It draws only what `viewPlant` lets the player know. */
export class Scene {
  readonly spills: Spills;
  readonly machines: Machines;
  readonly robot: Robot;
  readonly effects: ReactorEffects;
  private readonly pipes: Pipes;
  private layer = 'all';
  /** What the pipes and machines now show. */
  shown: PlantView;
  /** Counts the times that playback was cut short, so that a late sound or spark can tell it is no longer wanted. */
  interruptions = 0;

  constructor(
    readonly kit: Kit,
    readonly plant: Plant,
    private readonly look: Look,
  ) {
    this.spills = new Spills(kit);
    this.pipes = new Pipes(kit, plant.plan);
    this.machines = new Machines(kit, plant.plan);
    this.shown = this.viewOf(plant.drawn);
    const crowded = [...this.shown.props.filter(({ prop }) => prop.kind !== 'door'), ...this.shown.leaks];
    this.robot = new Robot(kit, kit.standing, (cell: Point) => crowded.some(({ at }) => samePoint(at, cell)));
    this.robot.root.visible = !look.hidePlayer;
    this.effects = new ReactorEffects(kit);
  }

  viewOf(state: State): PlantView {
    return viewPlant(this.plant, state, this.look.revealAll);
  }

  /** Ends whatever is playing, on its settled state. */
  interrupt() {
    this.interruptions++;
    this.kit.stage.motion.finish();
  }

  show(view: PlantView) {
    this.showWorks(view);
    this.spills.show(view.surface);
    this.showRobot(view);
  }

  showWorks(view: PlantView) {
    this.shown = view;
    this.machines.show(view);
    this.showLayer(this.layer);
  }

  showRobot({ robot, status }: PlantView) {
    this.robot.at = robot.at;
    this.robot.ending = status === 'won' || status === 'lost' ? ENDINGS[status] : undefined;
    this.robot.wearShield(robot.shield);
    this.robot.rest();
  }

  /** The choice counts only at a terminal or in the editor: pipes that lie on the floor cannot be wished away. */
  showLayer(layer: string) {
    this.layer = layer;
    const isChosen = layer !== 'all' && (this.shown.terminal || this.look.revealAll);
    this.pipes.show(
      this.shown,
      NETWORKS.filter((network) => !isChosen || network === layer),
    );
  }

  animate(seconds: number) {
    for (const layer of [this.spills, this.pipes, this.machines]) layer.animate(seconds);
    this.robot.turnKey(seconds);
  }
}
