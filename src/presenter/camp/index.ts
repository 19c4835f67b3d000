import { Container } from 'pixi.js';
import type { Sheet } from '../art';
import { playSound } from '../sound';
import type { Stage } from '../stage';
import { popIn } from './entrance';
import { FixtureSprite } from './fixture-sprite';
import { CHORES, FIXTURES, type Fixture, FRAMING, HOOKS, PLOTS } from './layout';

export interface CampLook {
  readonly buildings: readonly string[];
  readonly keepsakes: readonly string[];
  readonly activity: string;
  readonly outfit: string;
}

export interface CampScene {
  /** The first call draws the camp as it stands; later ones make a show of what has changed. */
  show(look: CampLook): Promise<void>;
  destroy(): void;
}

const TICK_MS = 1000 / 12;
const BUILDING_ENTRANCE_MS = 550;
const HERO_ENTRANCE_MS = 260;

class Camp implements CampScene {
  private readonly root = new Container({ sortableChildren: true });
  /** What stands on each plot, and the strongman, with the name of what each now shows. */
  private readonly slots = new Map<string, { showing: string; piece: FixtureSprite }>();
  private readonly clock = setInterval(() => this.animate(), TICK_MS);
  private tick = 0;
  private latest: CampLook | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly sheet: Sheet,
  ) {
    this.root.addChild(sheet.sprite('backdrop'), ...FIXTURES.map((fixture) => new FixtureSprite(sheet, fixture)));
    stage.world.addChild(this.root);
  }

  async show(look: CampLook) {
    this.latest = look;
    const wardrobe = await this.stage.art.load(`chores-${look.outfit}`);
    if (this.latest !== look) return;
    this.showEarned([...look.buildings, ...look.keepsakes, ...(look.keepsakes.length > 0 ? ['garland'] : [])]);
    this.showStrongman(wardrobe, look);
    this.stage.invalidate();
  }

  destroy() {
    this.latest = undefined;
    clearInterval(this.clock);
    this.stage.motion.finish();
    this.root.destroy({ children: true });
  }

  private showEarned(earned: readonly string[]) {
    let anyRaised = false;
    for (const [name, plot] of Object.entries({ ...PLOTS, ...HOOKS })) {
      const isBuilt = earned.includes(name);
      const fixture = isBuilt ? { ...plot, sprite: name } : { at: plot.at, sprite: plot.wild };
      const changed = this.put(name, isBuilt ? 'built' : 'wild', this.sheet, fixture);
      if (changed && isBuilt) {
        this.introduce(changed, BUILDING_ENTRANCE_MS);
        anyRaised = true;
      }
    }
    if (anyRaised) playSound('build');
  }

  private showStrongman(wardrobe: Sheet, { activity, outfit }: CampLook) {
    const sprite = activity in CHORES ? activity : 'idle';
    const { at, ...timing } = CHORES[sprite];
    const changed = this.put('strongman', `${outfit} ${sprite}`, wardrobe, {
      at,
      loop: { sprite, at: [0, 0], ...timing },
    });
    if (changed) this.introduce(changed, HERO_ENTRANCE_MS);
  }

  /** Fills a slot, and returns the new piece if it took the place of another. */
  private put(slot: string, showing: string, sheet: Sheet, fixture: Fixture): FixtureSprite | undefined {
    const before = this.slots.get(slot);
    if (before?.showing === showing) return undefined;
    before?.piece.destroy({ children: true });
    const piece = this.root.addChild(new FixtureSprite(sheet, fixture));
    this.slots.set(slot, { showing, piece });
    return before && piece;
  }

  private introduce(piece: FixtureSprite, duration: number) {
    if (!this.stage.reducedMotion) popIn(piece, this.sheet, this.stage.motion, duration);
  }

  private animate() {
    if (this.stage.reducedMotion || document.hidden) return;
    this.tick++;
    for (const child of this.root.children) if (child instanceof FixtureSprite) child.animate(this.tick);
    this.stage.invalidate();
  }
}

/** Frames the stage for the camp, which fills a host of 12 by 7. */
export async function createCampScene(stage: Stage): Promise<CampScene> {
  stage.frame(FRAMING);
  return new Camp(stage, await stage.art.load('camp'));
}
