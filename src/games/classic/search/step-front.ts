import { BucketQueue } from '../../../solver/bucket-queue';
import { Agenda } from './agenda';
import { type End, Front } from './front';
import { Layout, PLAYERS } from './layout';
import { NEVER } from './matching';
import { WALL } from './maze';

/** What counts against a move: each step still to go, each region that the floor is cut into, and leaving a box half way. */
const [STEP, REGION, OTHER_BOX] = [2, 4, 3];

/** Moves a box one cell at a time, nearest the end first. It thinks least about each position, so it wins in small, dense rooms. */
export class StepFront extends Front {
  constructor(end: End, mark: number) {
    super(end, mark, new Agenda(() => new BucketQueue()), new Layout(end.side.maze), end.side.costs);
  }

  protected expand(record: number, moved: number) {
    const { matching, layout, pruning, boxes } = this;
    const { maze, backward, isTarget, liveSides, spotOf } = this.end.side;
    const { regions } = layout;
    const { next } = maze;
    const { total } = matching;
    const corral = pruning?.focusOnCorral() ? pruning : undefined;
    this.work += 1.25;
    let placed = 0;
    for (let target = 0; target < boxes.length; target++) placed += isTarget[boxes[target]];

    for (let target = 0; target < boxes.length; target++) {
      const box = boxes[target];
      if (box === WALL || corral?.rulesOut(box)) continue;
      for (let side = 0; side < 4; side++) {
        if (regions[next[box * 4 + side]] !== PLAYERS) continue;
        const to = next[box * 4 + (backward ? side : side ^ 2)];
        const ahead = backward ? next[to * 4 + side] : to;
        if (regions[ahead] < PLAYERS || !(liveSides[to] & (1 << side)) || pruning?.freezes(box, to)) continue;
        const distance = Math.max(0, total + matching.offerFor(spotOf[to * 4 + side]) - matching.shareOf(target));
        if (distance >= NEVER) continue;
        // Moves take turns by the boxes that they leave on targets.
        const category = placed - isTarget[box] + isTarget[to];
        const toll = this.habits.tollFor(category, to * 4 + side);
        const score = (distance + toll) * STEP + layout.regionCount * REGION + (box === moved ? 0 : OTHER_BOX);
        this.agenda.push(this.waiting(record, target, to * 4 + side), category, score);
      }
    }
    return 0;
  }
}
