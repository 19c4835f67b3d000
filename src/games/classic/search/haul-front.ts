import FlatQueue from 'flatqueue';
import { Agenda } from './agenda';
import { type End, Front } from './front';
import { Hauls } from './hauls';
import { NEVER } from './matching';
import { cellOf, type Stance, WALL } from './maze';
import { ASTRAY, type Plan } from './plan';
import { Progress } from './progress';
import { ADVISORS, type Style } from './styles';

const { packs, joinsRegions, opensWay, savesStray, explores, isNew } = ADVISORS;
const ADVISOR_COUNT = Object.keys(ADVISORS).length;
/** More than any score, so that scores only rank hauls of equal toll. */
const TOLL = 1e10;
/** The most advanced category has one turn in this many. */
const FAVOUR = 3;

/**
 * Moves a box any distance at once, towards a plan for filling the targets. It is a feature-space search: positions fall
 * into categories by their features, the categories take turns, and in each the hauls that an advisor picked go first.
 */
export class HaulFront extends Front {
  private readonly progress: Progress;
  /** The place of each feature in a category's number, or 0 if it has none. */
  private readonly places: readonly number[];
  /** For each spot, the matching's offer in the present position, once it has been asked for. */
  private readonly offers: Float64Array;
  /** For each category, the cells on which a box has stood. */
  private readonly visited = new Map<number, Uint8Array>();
  /** Each advisor's best haul so far from the present position. */
  private readonly picks = Array.from({ length: ADVISOR_COUNT }, () => ({ move: 0, category: 0, score: 0 }));

  constructor(
    end: End,
    mark: number,
    private readonly plan: Plan,
    private readonly style: Style,
    private readonly salt: number,
    private readonly hauls = new Hauls(end.side.maze, end.side.backward, end.side.liveSides),
  ) {
    super(end, mark, new Agenda(() => new FlatQueue<number>(), FAVOUR), hauls.layout, plan.costs);
    this.progress = new Progress(plan);
    this.places = (['closed', 'regions', 'strays'] as const).map(
      (name, at) => +style.sortsBy.includes(name) * 64 ** at,
    );
    this.offers = new Float64Array(end.side.cellAt.length);
  }

  protected expand(record: number, _moved: number, player: number, bestSoFar: number): number {
    const { matching, hauls, pruning, progress, offers, boxes, picks, style } = this;
    const { layout, clumps } = hauls;
    const { maze, spotOf } = this.end.side;
    const { weights } = style;
    clumps.place(boxes);
    clumps.lift(WALL);
    progress.read(layout, player);
    const [{ total }, { stage }, { closed }, { regionCount }] = [matching, progress, clumps, layout];
    const strays = Math.floor(total / ASTRAY);
    const own = this.categoryOf(stage, strays, regionCount, closed);
    const category = style.looksAhead ? own : Math.min(own, bestSoFar);
    const visited = this.visit(category);
    const corral = pruning?.focusOnCorral() ? pruning : undefined;
    offers.fill(Number.POSITIVE_INFINITY);
    for (const pick of picks) pick.score = Number.POSITIVE_INFINITY;
    this.work += 1;

    for (let target = 0; target < boxes.length; target++) {
      const box = boxes[target];
      if (corral?.rulesOut(box)) continue;
      hauls.find(box);
      if (hauls.count === 0) continue;
      this.work += 0.3 + hauls.count * 0.04;
      progress.lift(box);
      const rest = total - matching.shareOf(target);
      let [best, bestScore, bestCategory] = [-1, Number.POSITIVE_INFINITY, 0];
      for (let haul = 0; haul < hauls.count; haul++) {
        const end = hauls.ends[haul];
        const to = cellOf(end);
        const spot = spotOf[end];
        if (offers[spot] === Number.POSITIVE_INFINITY) offers[spot] = matching.offerFor(spot);
        const distance = Math.max(0, rest + offers[spot]);
        if (distance >= NEVER || (clumps.isTight(to) && pruning?.freezes(box, to))) continue;
        const stageAfter = progress.stageIf(to, maze.next[end]);
        const straysAfter = Math.floor(distance / ASTRAY);
        const regionsAfter = hauls.regions[haul];
        const score =
          straysAfter * weights.strays -
          stageAfter * weights.stage +
          regionsAfter * weights.regions +
          hauls.closed[haul] * weights.closed +
          (distance - straysAfter * ASTRAY) * weights.distance -
          record * weights.age +
          (Math.imul(end, this.salt) >>> 24) / 256;
        const after = style.looksAhead ? this.categoryOf(stageAfter, straysAfter, regionCount, closed) : category;

        let kinds = stageAfter > stage ? packs : 0;
        if (stageAfter >= stage && regionsAfter <= regionCount) {
          if (regionsAfter < regionCount) kinds |= joinsRegions;
          else if (hauls.regionsWithout < regionCount) kinds |= explores;
          if (hauls.closed[haul] < closed) kinds |= opensWay;
          if (straysAfter < strays) kinds |= savesStray;
          if (!visited[to]) kinds |= isNew;
        }
        if (kinds & style.advisors) this.offer(kinds & style.advisors, this.waiting(record, target, end), after, score);
        // Single steps lose no solution. Of the longer hauls, only each box's best and the advisors' are worth a place.
        if (hauls.lengths[haul] === 1) this.queue(record, target, end, category, after, score);
        if (score < bestScore) {
          best = haul;
          bestScore = score;
          bestCategory = after;
        }
      }
      if (best >= 0 && hauls.lengths[best] > 1)
        this.queue(record, target, hauls.ends[best], category, bestCategory, bestScore);
    }
    for (const pick of picks)
      if (pick.score < Number.POSITIVE_INFINITY) this.agenda.push(pick.move, pick.category, pick.score);
    return category;
  }

  /** Lower is further on. */
  private categoryOf(stage: number, strays: number, regions: number, closed: number) {
    const { places, plan } = this;
    return (plan.stages.length - stage) * 64 ** 3 + strays * places[2] + regions * places[1] + closed * places[0];
  }

  private visit(category: number): Uint8Array {
    const { boxes } = this;
    let visited = this.visited.get(category);
    if (!visited) {
      visited = new Uint8Array(this.end.side.maze.size);
      this.visited.set(category, visited);
    }
    for (let target = 0; target < boxes.length; target++) visited[boxes[target]] = 1;
    return visited;
  }

  private offer(kinds: number, move: number, category: number, score: number) {
    for (let rest = kinds; rest !== 0; rest &= rest - 1) {
      const pick = this.picks[31 - Math.clz32(rest & -rest)];
      if (score >= pick.score) continue;
      pick.move = move;
      pick.category = category;
      pick.score = score;
    }
  }

  /** A haul's toll grows with the times that it has been queued, so the search does not try one idea in every setting. */
  private queue(record: number, target: number, end: Stance, from: number, category: number, score: number) {
    const toll =
      this.style.toll + this.habits.tollFor(from, this.style.looksAhead ? this.boxes[target] * 4099 + end : end);
    this.agenda.push(this.waiting(record, target, end), category, toll * TOLL + score);
  }
}
